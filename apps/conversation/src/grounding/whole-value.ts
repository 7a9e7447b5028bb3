// Whether a text holds a value as a whole: "A1001" holds neither A100 nor 1001.

/** Japanese has no spaces, so its characters never make a value part of a longer one. */
const LETTER = String.raw`(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー])\p{L}`;
const WORD = String.raw`(?:${LETTER}|\d)`;

/** Matches at a place where the text on both sides belongs to one value. */
const INSIDE = new RegExp(
  [
    // What stands before the @ of an address is whole, since it is often the user's id.
    `(?<=${WORD})(?=[-_]{0,2}${WORD})`,
    `(?<=${WORD}[-_@]{1,2})(?=${WORD})`,
    // 12.50, 06:00, 5/20 and 1,500,000.
    String.raw`(?<=\d)(?=[.:/]\d)|(?<=\d[.:/])(?=\d)`,
    String.raw`(?<=(?<!\w)\d{1,3})(?=,\d{3}(?!\w))|(?<=(?<!\w)\d{1,3},)(?=\d{3}(?!\w))`,
    // ana.putri, but not no.A1001.
    String.raw`(?<=${LETTER})(?=\.${LETTER})|(?<=${LETTER}\.)(?<!\b(?:no|nr|id|ref)\.)(?=${LETTER})`,
  ].join('|'),
  'uy',
);

const VALUES = new RegExp(`${WORD}+(?:[-_@.:/]{1,2}${WORD}+)*`, 'gu');

/** Case and width do not matter, nor does the kind of dash. Every text and value here must have been through this. */
export const fold = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\p{Cf}/gu, '')
    .replace(/[\u2010-\u2013\u2212]|(?<=[a-z\d])ー(?=[a-z\d])/g, '-')
    // Indonesian joins "its" or "the" to the word before.
    .replace(/(?<=\d)-?nya\b/g, '');

function isInside(text: string, index: number): boolean {
  INSIDE.lastIndex = index;
  return INSIDE.test(text);
}

const isWhole = (text: string, start: number, end: number) => !isInside(text, start) && !isInside(text, end);

/** People type long numbers in groups, and a model closes them up or groups them anew. */
function holdsRegrouped(text: string, value: string): boolean {
  const closed = value.replace(/[ -]/g, '');
  if (!/^(?=.*\d)[a-z\d]{5,40}$/.test(closed)) return false;
  const grouped = new RegExp(closed.split('').join(/^\d{8,}$/.test(closed) ? '[ .-]?' : '[ -]?'), 'g');
  for (const { 0: found, index } of text.matchAll(grouped)) {
    const end = index + found.length;
    const hasMoreGroups =
      /\d $/.test(text.slice(Math.max(0, index - 2), index)) || /^ \d/.test(text.slice(end, end + 2));
    if (isWhole(text, index, end) && !(found.includes(' ') && hasMoreGroups)) return true;
  }
  return false;
}

export function holdsWhole(text: string, value: string): boolean {
  for (let start = text.indexOf(value); start >= 0; start = text.indexOf(value, start + 1))
    if (isWhole(text, start, start + value.length)) return true;
  return holdsRegrouped(text, value);
}

/** A number has lost the zeros that it was typed with. */
export const holdsWithZeros = (text: string, digits: string): boolean =>
  /^\d{1,40}$/.test(digits) &&
  Array.from(text.matchAll(new RegExp(`(?<!\\d)0+${digits}`, 'g'))).some(({ 0: found, index }) =>
    isWhole(text, index, index + found.length),
  );

/** The text's words and numbers, each of them whole. */
export const wholeValuesOf = (text: string): string[] => text.match(VALUES) ?? [];
