import { EVERYDAY_WORDS } from './everyday-words';

const LETTERS = Array.from('abcdefghijklmnopqrstuvwxyz');
/** Too many short words are one letter away from another. */
const LEAST_LETTERS = 5;

const isEveryday = (word: string) => EVERYDAY_WORDS.has(word) || EVERYDAY_WORDS.has(word.replace(/s$/, ''));

/** What may be corrected in a query: no everyday word, no number, and no part of a code. */
export function correctableWords(query: string): Set<string> {
  const runs = query.normalize('NFKC').match(/[\p{sc=Latin}\d_#+@/-]+/gu) ?? [];
  // Capitals mark a code, such as a voucher's, unless a whole sentence is in them.
  const isShouted = runs.length > 1 && !/[a-z]/.test(query);
  const words = runs
    .filter((run) => !/[\d_#+@]/.test(run) && (isShouted || /[a-z]/.test(run)))
    .flatMap((run) => run.toLowerCase().split(/[-/]/));
  return new Set(words.filter((word) => /^[a-z]{4,30}$/.test(word) && !isEveryday(word)));
}

/** The words that become this one when a letter is dropped, added, replaced, or swapped with the next. */
export function oneSlipFrom(word: string): Set<string> {
  const words = new Set<string>();
  for (let place = 0; place <= word.length; place++) {
    const [before, after] = [word.slice(0, place), word.slice(place)];
    for (const letter of LETTERS) words.add(before + letter + after);
    if (word.length < LEAST_LETTERS) continue;
    for (const letter of LETTERS) words.add(before + letter + after.slice(1));
    if (word.length > LEAST_LETTERS) words.add(before + after.slice(1));
    words.add(before + after.charAt(1) + after.charAt(0) + after.slice(2));
  }
  words.delete(word);
  return words;
}
