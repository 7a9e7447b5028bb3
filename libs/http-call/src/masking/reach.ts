/** Where a spelling counts as an echo. A short value also turns up by chance, inside words and numbers. */
export type Reach = 'anywhere' | 'word' | 'whole';
export type Spelling = [text: string, reach: Reach];

export function reachOf(value: string): Reach {
  if (value.length < 3) return 'whole';
  return value.length < 6 || /^\d{1,9}$/.test(value) ? 'word' : 'anywhere';
}

/** Not part of a longer word, number or date. An escape before it, as in `pin%3D1234`, is no letter. */
export function standsAlone(text: string, start: number, end: number): boolean {
  const before = text.slice(Math.max(0, start - 3), start);
  const joinsBefore = /([a-z\d]|\d[.,:/-])$/i.test(before) && !/(%[\da-f]{2}|\\[nrt])$/i.test(before);
  return !joinsBefore && !/^([a-z\d]|[.,:/-]\d)/i.test(text.slice(end, end + 2));
}
