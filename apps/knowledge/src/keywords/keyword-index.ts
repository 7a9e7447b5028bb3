import type { Pace } from '@wakil/background';
import type { RecordContent } from '@wakil/contracts';
import { placeOf, type RecordKeys } from '../records/record-keys';
import { type RecordView, viewOf } from '../records/record-view';
import type { Segment } from './segment';
import { SegmentBuilder } from './segment-builder';

const MAX_SEGMENTS = 12;

/** A segment as one copy sees it. */
export interface Part {
  segment: Segment;
  /** 1 for each passage whose record is in the copy. */
  live: Uint8Array;
  /** In a filtered search, 1 for each record that may be a hit. */
  allowed?: Uint8Array;
  passageCount: number;
  totalLength: number;
}

/** The index of one copy of a source. Copies share segments, so an unchanged record is not read again. */
export type KeywordIndex = Part[];

export type ReadRecords = (keys: RecordKeys) => AsyncIterable<{ key: number; content: RecordContent }[]>;

async function partOf(segment: Segment, keys: RecordKeys, pace: Pace): Promise<Part> {
  const part = { segment, live: new Uint8Array(segment.records.length), passageCount: 0, totalLength: 0 };
  for (const [passage, record] of segment.records.entries()) {
    if (placeOf(keys, segment.keys[record] as number) < 0) continue;
    part.live[passage] = 1;
    part.passageCount++;
    part.totalLength += segment.lengths[passage] as number;
    if (passage % 1024 === 0 && pace.due) await pace.rest();
  }
  return part;
}

/** Segments that are mostly replaced, and the smallest of too many, are built again as one. */
function worthKeeping(parts: Part[]): Part[] {
  const kept = parts
    .filter(({ passageCount, live }) => passageCount * 2 >= live.length)
    .sort((one, other) => other.passageCount - one.passageCount);
  if (kept.length < MAX_SEGMENTS) return kept;
  const largest = kept[0]?.passageCount ?? 0;
  return kept.filter(
    ({ passageCount }, index) => index < MAX_SEGMENTS / 2 || passageCount > Math.max(10_000, largest / 4),
  );
}

/** The index of the copy that holds `keys`. The previous one stays as it is, for the searches that use it. */
export async function deriveIndex(
  previous: { segment: Segment }[],
  keys: RecordKeys,
  read: ReadRecords,
  pace: Pace,
  view: RecordView = viewOf('{}'),
): Promise<KeywordIndex> {
  const reused = [];
  for (const { segment } of previous) reused.push(await partOf(segment, keys, pace));
  const parts = worthKeeping(reused);
  const missing = keys.filter((key) => parts.every(({ segment }) => placeOf(segment.keys, key) < 0));
  let builder = new SegmentBuilder(pace);
  const finish = async () => {
    parts.push(await partOf(await builder.finish(), keys, pace));
    builder = new SegmentBuilder(pace);
  };
  for await (const records of read(missing)) {
    for (const { key, content } of records) await builder.add(key, view(content), content.fields);
    if (builder.isFull) await finish();
  }
  await finish();
  return parts.filter(({ passageCount }) => passageCount);
}
