import { CARD_WORD, cardNumbersIn, HIDDEN, replaceSpans, wordsOf } from '@wakil/placeholders';

const HAS_DIGITS = /\d{4}\D{0,3}\d{4}/;
/** Says nothing by itself, as in `{"card": {"number": …}}`. */
const VAGUE = /^(number|no|num|nomor|value|text|番号)$/;

function namesCard(name: string, outerName: string): boolean {
  const words = VAGUE.test(wordsOf(name)) ? wordsOf(outerName) : wordsOf(name);
  return (CARD_WORD.test(words) || /(^|_)(pan|cc)(_|$)/.test(words)) && !/_id$/.test(words);
}

/** Leaves a card number's last four digits. Many an id passes for one, so it must also be called a card. */
export function hideCards(text: string, name: string, outerName: string): string {
  if (text.length < 14 || !HAS_DIGITS.test(text)) return text;
  const isNamed = namesCard(name, outerName);
  if (!isNamed && !CARD_WORD.test(text)) return text;
  const spans = cardNumbersIn(text).filter(
    ({ start }) => isNamed || CARD_WORD.test(text.slice(Math.max(0, start - 40), start)),
  );
  // A short one is the security code.
  return replaceSpans(
    text,
    spans,
    (found) => HIDDEN + (found.length > 4 ? found.replace(/\D/g, '').slice(-4) : ''),
  );
}
