/** `ambiguous` could be read in two ways, and `invalid` in none. */
export type Reading<Value> = { value: Value } | { fault: 'ambiguous' | 'invalid' };

export const AMBIGUOUS = { fault: 'ambiguous' } as const;
export const INVALID = { fault: 'invalid' } as const;

/** For comparing without regard to case or width. */
export const foldText = (text: string): string => text.normalize('NFKC').trim().toLowerCase();

/**
 * Digits, letters and hyphens as a Japanese keyboard or a word processor types them, in their plain forms. Only widths are
 * folded: full NFKC would read "3²" as 32. The long vowel mark is a hyphen only beside a digit or a Latin letter.
 */
export const plainForms = (text: string): string =>
  text
    .replace(/[！-～￥]/g, (wide) => wide.normalize('NFKC'))
    .replace(/[\u200b\ufeff]/g, '')
    .replace(/[‐-―−]|(?<=[\da-z])[ーｰ]|[ーｰ](?=\d)(?<![ぁ-ヿ].)/gi, '-')
    .replace(/(?<=\d)、(?=\d{3})/g, ',')
    .replace(/(?<=\d)。(?=\d)/g, '.')
    .replace(/[^\S\n]/g, ' ')
    .trim();

const LEADING =
  /^(?:(?:please|pls|um+|ok|okay|just|only|it is|it's|its|make it|i want|i'd like|i would like|tolong|mohon|saya mau|mau|cuma|hanya|sebesar|jumlahnya)[, ]+|(?:えっと|じゃあ|では)[、 ]?)+/;
const TRAILING =
  /(?:[, ]+(?:please|pls|thanks|thank you|only|aja|saja|dong|deh|ya|yah|kak|min|terima kasih)|(?:で|を|に)?(?:お願いします|おねがいします|お願い|ください)|です|します|したい|する|して|[.!。 ])$/;
const MAX_SHORT = 200;

/** A short answer in lower case, without the polite words around it. Empty if it is not short. */
export function bareAnswer(text: string): string {
  if (text.length > MAX_SHORT) return '';
  let bare = plainForms(text).toLowerCase().replace(/\s+/g, ' ').replace(/’/g, "'").replace(LEADING, '');
  // An answer that is nothing but a polite word stays.
  while (bare.search(TRAILING) > 0) bare = bare.replace(TRAILING, '');
  return bare;
}
