import { countMatches, type Placed } from './count-matches';
import type { Query } from './query';
import { readingsOf } from './readings';
import { Tally } from './tally';

const K1 = 1.2;
const B = 0.75;
/** What a corrected word counts for. It may have been a right word that no record has. */
const CORRECTED = 0.9;

const found = new Tally();
const scores = new Tally();

function scoreFound(
  from: number,
  to: number,
  lengths: Uint32Array,
  offset: number,
  worth: number,
  perLength: number,
): void {
  const { touched, sums } = found;
  for (let index = from; index < to; index++) {
    const passage = touched[index] as number;
    const count = sums[passage] as number;
    const damping = K1 * (1 - B) + perLength * (lengths[passage - offset] as number);
    scores.add(passage, (worth * count * (K1 + 1)) / (count + damping));
  }
}

/**
 * BM25, and the `full` score of a passage of average length that has each term once. Only live passages
 * count, so a score does not depend on earlier syncs. The tally is valid until the next call.
 */
export function scorePassages(parts: Placed[], query: Query): { scores: Tally; full: number } {
  const sum = (of: (part: Placed) => number) => parts.reduce((total, part) => total + of(part), 0);
  const [size, total] = [sum(({ live }) => live.length), sum(({ passageCount }) => passageCount)];
  const perLength = (K1 * B * total) / (sum(({ totalLength }) => totalLength) || 1);
  let full = 0;
  scores.reset(size);
  for (const { weight, readings, isCorrected } of readingsOf(parts, query)) {
    found.reset(size);
    const ends = parts.map((part, place) => (countMatches(part, readings[place] ?? [], found), found.count));
    // A word that no record has counts as the rarest, so a query about something else scores low.
    const worth = weight * Math.log((total + 1) / (Math.max(found.count, 1) + 0.5));
    full += worth;
    const given = isCorrected ? worth * CORRECTED : worth;
    parts.forEach(({ segment, offset }, place) =>
      scoreFound(ends[place - 1] ?? 0, ends[place] as number, segment.lengths, offset, given, perLength),
    );
  }
  return { scores, full };
}
