import type { Language } from '@wakil/contracts';
import type { Part } from './keyword-index';
import { ONCE } from './segment';
import { stemsOf } from './stems';
import type { Synonyms } from './synonyms';
import { Tally } from './tally';

/** What another form of a word counts for, beside the word as it was asked. */
const OTHER_FORM = 0.5;

/** A part among all that a search covers, whose passages are numbered on from `offset`. */
export interface Placed extends Part {
  offset: number;
  language?: Language;
  synonyms?: Synonyms;
}

/** A way to match a term of the query: a passage has all of these terms. */
export interface Reading {
  terms: string[];
  weight: number;
}

const [inPhrase, inWord] = [new Tally(), new Tally()];

/** The segment's terms that are forms of some words, each with the most that it counts for. */
function formsOf({ segment: { terms, forms }, language }: Placed, words: Reading[]): Map<number, number> {
  const weights = new Map<number, number>();
  for (const reading of words) {
    const word = reading.terms[0] as string;
    const exact = terms.get(word);
    for (const stem of stemsOf(word, language))
      for (const term of [terms.get(stem) ?? [], forms.get(stem) ?? []].flat()) {
        const weight = reading.weight * (term === exact ? 1 : OTHER_FORM);
        weights.set(term, Math.max(weight, weights.get(term) ?? 0));
      }
  }
  return weights;
}

function countWords(part: Placed, words: Reading[], into: Tally, offset: number): void {
  const { live } = part;
  const { starts, passages, counts } = part.segment;
  for (const [term, weight] of formsOf(part, words)) {
    const share = weight / ONCE;
    for (let place = starts[term] as number, end = starts[term + 1] as number; place < end; place++) {
      const passage = passages[place] as number;
      if (live[passage]) into.add(offset + passage, (counts[place] as number) * share);
    }
  }
}

/** The index has no positions, so a phrase counts as often as the least frequent of its words. */
function countPhrase(part: Placed, { terms, weight }: Reading, into: Tally): void {
  for (const [place, term] of terms.entries()) {
    const tally = place ? inWord : inPhrase;
    tally.reset(part.live.length);
    countWords(part, [{ terms: [term], weight }], tally, 0);
    if (place) inPhrase.lowerTo(inWord);
  }
  for (const passage of inPhrase.touched.subarray(0, inPhrase.count)) {
    const count = inPhrase.sums[passage] as number;
    if (count) into.add(part.offset + passage, count);
  }
}

/** Adds how often each live passage of a part has a term, in any of its readings. */
export function countMatches(part: Placed, readings: Reading[], into: Tally): void {
  const words = readings.filter(({ terms }) => terms.length === 1);
  countWords(part, words, into, part.offset);
  for (const reading of readings) if (reading.terms.length > 1) countPhrase(part, reading, into);
}
