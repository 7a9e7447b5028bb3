import type { Database } from '@wakil/database';
import { VERSION } from '@wakil/service';
import { hash } from 'node:crypto';
import type { KeywordIndex } from '../keywords/keyword-index';
import { type Segment, SEGMENT_FORMAT } from '../keywords/segment';
import { placeOf, type RecordKeys } from '../records/record-keys';
import { bytesOf } from '../storage/typed-bytes';
import { SegmentTable } from './segment-table';

/** Fewer passages than this are indexed in a moment, so they are not worth storing. */
const WORTH_STORING = 1000;

const digest = (data: string | Buffer) => hash('sha256', data, 'base64url').slice(0, 22);

/**
 * A source's keyword index in the database, which a start reads in place of the records. It may be of an earlier
 * copy, or lack segments: `deriveIndex` makes up the difference. So replicas store it without taking turns.
 */
export class StoredIndex {
  private readonly table: SegmentTable;
  /** Begins the name of each segment whose records were read as this process would read them. */
  private readonly prefix: string;

  constructor(
    db: Database,
    { key, visibility }: { key: number; visibility: string },
    private readonly signal: AbortSignal,
  ) {
    this.table = new SegmentTable(db, key);
    // ICU divides Japanese into words.
    this.prefix = `${digest(JSON.stringify([SEGMENT_FORMAT, VERSION, process.versions.icu, visibility]))}.`;
  }

  async load(): Promise<Segment[]> {
    const segments = [];
    for (const { name, pieces } of await this.usable()) {
      const segment = await this.table.read(name, pieces, this.signal);
      if (segment) segments.push(segment);
      else await this.table.keepOnly([]);
    }
    return segments;
  }

  /** Stores the index, unless what is stored differs little from it. */
  async save(index: KeywordIndex): Promise<void> {
    const stored = await this.usable();
    const isIn = (keys: RecordKeys[], key: number) => keys.some((some) => placeOf(some, key) >= 0);
    const live = index.map(({ segment: { keys, records }, live }) => {
      const ofPassages = Float64Array.from(records).map((record) => keys[record] as number);
      return ofPassages.filter((_, passage) => live[passage]);
    });
    // As in `deriveIndex`, a segment that is mostly replaced is of no use.
    const kept = stored.filter(({ keys }) => keys.filter((key) => isIn(live, key)).length * 2 >= keys.length);
    const keptKeys = kept.map(({ keys }) => keys);
    const lacking = live.reduce((sum, keys) => sum + keys.filter((key) => !isIn(keptKeys, key)).length, 0);
    if (lacking < WORTH_STORING) return this.table.keepOnly(kept.map(({ name }) => name));
    const segments = new Map(
      index.map(({ segment }) => [this.prefix + digest(bytesOf(segment.keys)), segment]),
    );
    for (const [name, segment] of segments)
      if (!stored.some((one) => one.name === name)) await this.table.write(name, segment, this.signal);
    await this.table.keepOnly([...segments.keys()]);
  }

  /** The stored segments with their keys. Of two that share a record, as two replicas' may, only the larger. */
  private async usable() {
    const all = [];
    for (const { name, pieces } of await this.table.list()) {
      const start = name.startsWith(this.prefix) && (await this.table.read(name, 1, this.signal));
      if (start) all.push({ name, pieces, keys: start.keys });
    }
    const apart: typeof all = [];
    for (const next of all.sort((one, other) => other.keys.length - one.keys.length))
      if (!apart.some(({ keys }) => next.keys.some((key) => placeOf(keys, key) >= 0))) apart.push(next);
    return apart;
  }
}
