const PLAIN = /^-?(\d+[.,]?\d*|[.,]\d+)$/;
const ONE_GROUP = /^-?[1-9]\d{0,2}[.,]\d{3}$/;
/** The first mark groups the digits, and a different one may begin the fraction. */
const GROUPED = /^(-?[1-9]\d{0,2}([., ])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d*))?$/;

/**
 * Reads a number as it is written in English or Indonesian. Where fractions are usual, `15,000` and `15.000` are
 * `unclear`, since each is fifteen in one language and fifteen thousand in the other.
 */
export function readNumber(typed: string, takesFractions: boolean): number | 'unclear' | 'unreadable' {
  const text = typed.normalize('NFKC').trim();
  if (takesFractions && ONE_GROUP.test(text)) return 'unclear';
  const [, whole, , fraction = ''] = GROUPED.exec(text) ?? [];
  if (whole) return Number(`${whole.replace(/[., ]/g, '')}.${fraction}`);
  return PLAIN.test(text) ? Number(text.replace(',', '.')) : 'unreadable';
}

/** The text that `readNumber` reads back as the same number. */
export function showNumber(value: number): string {
  const text = value.toLocaleString('en', { useGrouping: false, maximumFractionDigits: 20 });
  return ONE_GROUP.test(text) ? `${text}0` : text;
}
