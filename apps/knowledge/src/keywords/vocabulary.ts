import type { Placed } from './count-matches';
import type { Part } from './keyword-index';
import { stemsOf } from './stems';

/** A segment keeps the terms of records that have left the copy, and those do not count. */
function hasTerm({ segment: { starts, passages }, live }: Part, term?: number): boolean {
  if (term === undefined) return false;
  for (let place = starts[term] as number; place < (starts[term + 1] as number); place++)
    if (live[passages[place] as number]) return true;
  return false;
}

export const hasWord = (parts: Part[], word: string): boolean =>
  parts.some((part) => hasTerm(part, part.segment.terms.get(word)));

/** Whether a word is there as it is, or as the stem of another. */
export const hasStem = (part: Part, stem: string): boolean =>
  hasTerm(part, part.segment.terms.get(stem)) ||
  (part.segment.forms.get(stem)?.some((term) => hasTerm(part, term)) ?? false);

export const hasForm = (part: Placed, word: string): boolean =>
  stemsOf(word, part.language).some((stem) => hasStem(part, stem));
