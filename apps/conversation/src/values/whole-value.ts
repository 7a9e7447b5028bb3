// Whether a text holds a value as a whole: "A1001" holds neither A100 nor 1001.

/** Ids are not written in other scripts, many of which join their words to an id with no space. */
const LETTER = String.raw`[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}]`;
const WORD = String.raw`(?:${LETTER}|\d)`;

/** What stands before, between and after two parts of one value. */
const JOINS: [before: string, between: string, after: string][] = [
  [WORD, '', WORD],
  [WORD, '(?:-|__?)', WORD],
  // 12.50 and 06:00.
  [String.raw`\d`, '[.:]', String.raw`\d`],
  // 5/20 and INV/2027/001, but not 1001/1002.
  [String.raw`\d`, '/', String.raw`\d{1,3}(?!\d)`],
  // 1,500 and 450,000, but not 101,102.
  [String.raw`(?<!\w)\d{1,2}`, ',', String.raw`\d{3}(?!\w)`],
  [String.raw`(?<!\w)\d{3}`, ',', String.raw`\d00(?!\w)`],
  // ana.putri, but not no.A1001 or ZFA04Y.Thanks.
  [`(?<!${WORD})${LETTER}{1,40}`, String.raw`\.`, `${LETTER}{1,40}(?!${WORD})`],
];

/** Matches at a place where the text on both sides belongs to one value. */
const INSIDE = new RegExp(
  [
    ...JOINS.flatMap(([before, between, after]) => [
      `(?<=${before})(?=${between}${after})`,
      `(?<=${before}${between})(?=${after})`,
    ]),
    // What stands before the @ of an address is whole, since it is often the user's id. What follows is not.
    `(?<=${WORD}@)`,
  ].join('|'),
  'uy',
);

const VALUES = /[\p{L}\d]+(?:[-_@.:/]{1,2}[\p{L}\d]+)*/gu;

/** Case and width do not matter, nor does the kind of dash. Every text and value here must have been through this. */
export const fold = (text: string): string =>
  text
    .replaceAll('№', '#')
    .replace(/\p{M}{30,}/gu, ' ')
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\p{Cf}/gu, '')
    .replace(/[\u2010-\u2013\u2212]|(?<=[a-z\d])[ー\u2015](?=[a-z\d])/g, '-')
    // Indonesian joins "its", "my" or "your" to the word before.
    .replace(/(?<=\d)-?(nya|ku|mu)\b/g, '');

function isInside(text: string, index: number): boolean {
  INSIDE.lastIndex = index;
  return INSIDE.test(text);
}

const isWhole = (text: string, start: number, end: number) => !isInside(text, start) && !isInside(text, end);

/** People type long numbers in groups, and a model closes them up or groups them anew. */
function holdsRegrouped(text: string, value: string): boolean {
  const closed = value.replace(/^\+|[ ()-]/g, '');
  if (!/^(?=.*\d)[a-z\d]{5,40}$/.test(closed)) return false;
  const grouped = new RegExp(closed.split('').join(/^\d{8,}$/.test(closed) ? '[ .()-]{0,2}' : '[ -]?'), 'g');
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
