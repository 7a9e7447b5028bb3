import type { Language } from '@wakil/contracts';
import { placeOf } from '../records/record-keys';
import type { Placed } from './count-matches';
import type { KeywordIndex } from './keyword-index';
import { type Query, readQuery } from './query';
import { scorePassages } from './score-passages';
import type { Synonyms } from './synonyms';
import type { Tally } from './tally';

export interface Searched {
  id: string;
  index: KeywordIndex;
  language?: Language;
  synonyms?: Synonyms;
}

export interface Match {
  sourceId: string;
  key: number;
  /** The best of the record's passages, counted from 0. */
  passage: number;
  score: number;
}

type SourcePart = Placed & { id: string };

export const bestFirst = (one: Match, other: Match): number => other.score - one.score || one.key - other.key;

/** A record at its best passage, unless it is out of the copy or filtered out. */
function matchOf({ id, segment, live, allowed, offset }: SourcePart, record: number, { sums }: Tally) {
  const first = placeOf(segment.records, record);
  if (!live[first] || allowed?.[record] === 0) return undefined;
  const match: Match = { sourceId: id, key: segment.keys[record] as number, passage: 0, score: 0 };
  for (let passage = 0; segment.records[first + passage] === record; passage++) {
    const score = sums[offset + first + passage] as number;
    if (score > match.score) Object.assign(match, { passage, score });
  }
  return match;
}

function bestOf(parts: SourcePart[], scores: Tally, topK: number): Match[] {
  const best: Match[] = [];
  const { touched, sums, count } = scores;
  let floor = 0;
  function consider(place: number): void {
    const part = parts.findLast(({ offset }) => offset <= place) as SourcePart;
    const record = part.segment.records[place - part.offset] as number;
    const key = part.segment.keys[record] as number;
    const last = best[topK - 1];
    const loses = last && sums[place] === floor && key > last.key;
    if (loses || part.allowed?.[record] === 0 || best.some((match) => match.key === key)) return;
    best[last ? topK - 1 : best.length] = matchOf(part, record, scores) as Match;
    floor = best.sort(bestFirst)[topK - 1]?.score ?? 0;
  }
  // No closure in this loop: V8 would allocate a scope for every passage.
  for (let index = 0; index < count; index++) {
    const place = touched[index] as number;
    if ((sums[place] as number) >= floor) consider(place);
  }
  return best;
}

/**
 * The best records, each once, and then those of `also` that may be hits, however little they match.
 * A score is the share of the query that is matched, eased to stay below 1.
 */
export function rankRecords(
  sources: Searched[],
  query: string | Query,
  topK: number,
  also: number[] = [],
): Match[] {
  let size = 0;
  const parts = sources.flatMap(({ id, index, language, synonyms }) =>
    index.map((part): SourcePart => ({
      ...part,
      id,
      language,
      synonyms,
      offset: (size += part.live.length) - part.live.length,
    })),
  );
  const { scores, full } = scorePassages(parts, typeof query === 'string' ? readQuery(query) : query);
  const best = bestOf(parts, scores, topK);
  const others = also
    .filter((key) => !best.some((match) => match.key === key))
    .flatMap((key) => parts.flatMap((part) => matchOf(part, placeOf(part.segment.keys, key), scores) ?? []));
  return [...best, ...others].map((match) => ({ ...match, score: Math.tanh(match.score / (full || 1)) }));
}
