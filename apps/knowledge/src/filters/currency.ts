const SIGN = String.raw`(?:rp\.?|idr|usd|eur|gbp|jpy|sgd|myr|aud|rm|(?:us|s|a)?\p{Sc}|円)`;
const WITH_CURRENCY = new RegExp(
  String.raw`^(?:(${SIGN}\s?)(-?\d[\d.,\s]*?)(?:,-)?|(-?\d[\d.,\s]*?)(\s?${SIGN}))$`,
  'iu',
);

/** A text's digits, and the currency that stands before or after them, if one does. */
export function splitCurrency(text: string): { before: string; digits: string; after: string } {
  const [, before = '', led, followed, after = ''] = (text.length < 40 && WITH_CURRENCY.exec(text)) || [];
  return { before, digits: led ?? followed ?? text, after };
}
