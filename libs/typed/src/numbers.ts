import { type ExactNumber, readNumber } from '@wakil/json';
import type { Language } from '@wakil/phrases';
import Big from 'big.js';
import { readDigits } from './digits';
import { SCALES, SMALL_NUMBERS, UNCLEAR_SCALES } from './number-words';
import { AMBIGUOUS, bareAnswer, INVALID, plainForms, type Reading } from './text';

const CURRENCY = String.raw`rp\.?|idr|usd|jpy|us\$|[$¥€£]`;
const WHOLE_CURRENCY = /rp|idr|rupiah|perak|円|¥|jpy|yen/;
const UNIT =
  'rupiah|perak|idr|usd|jpy|yen|dollars?|bucks|euros?|円|ドル|[$€]|[.,]-|pcs|pieces?|items?|units?|buah|biji|個|点|枚|本|台|名|人|つ';
const AROUND = new RegExp(`^(-)?(?:(?:${CURRENCY}) ?)?(-)?(.+?)(?: ?(?:${UNIT}))*$`);
const VERBS =
  /^(?:(?:to|send|transfer|pay|refund|return|kirim|kirimkan|kirimin|tf|bayar|sebesar|sebanyak) )+|を?(?:送金|振り?込み?|返金|返品|送りたい|振り込みたい|送って|振り込んで)$/g;
const TOKENS = /[.,]?\d(?:[.,']?\d| \d{3}(?!\d))*|[a-z]+|[^\s-]/g;

const SCALE_WORDS = [...SCALES.keys(), ...UNCLEAR_SCALES]
  .sort((one, other) => other.length - one.length)
  .join('|');
const IN_SENTENCE = new RegExp(
  String.raw`(?<![\da-z#/:.,-])-?(?:(?:${CURRENCY}) ?)?(?:\d(?:[.,]?\d)*(?: ?(?:${SCALE_WORDS})(?![a-z]))+ ?)*(?:\d(?:[.,]?\d)*)?(?<=\d|${SCALE_WORDS})(?![\da-z]|[-/:.,]\d|[月日年時%])`,
  'g',
);

/** One part of a number that is written with words for its scale, such as the "500 ribu" of "1 juta 500 ribu". */
interface Term {
  value: Big;
  power: number;
}

/** A scale multiplies the smaller terms before it: "lima puluh ribu", "三千万". */
function scale(terms: Term[], power: number, mayStandAlone: boolean): boolean {
  const smaller = terms.splice(terms.findLastIndex((term) => term.power >= power) + 1);
  if (terms.at(-1)?.power === power || (!smaller.length && !mayStandAlone)) return false;
  const sum = smaller.length ? smaller.reduce((all, { value }) => all.plus(value), new Big(0)) : new Big(1);
  terms.push({ value: sum.times(`1e${power}`), power });
  return true;
}

function readTerms(tokens: string[], language: Language | undefined): Reading<Term[]> {
  const terms: Term[] = [];
  for (const [index, token] of tokens.entries()) {
    const [power, small, last] = [SCALES.get(token), SMALL_NUMBERS.get(token), terms.at(-1)];
    if (power) {
      if (!scale(terms, power, /[十百千]/.test(token))) return INVALID;
    } else if (token === 'belas' && last?.power === 0) {
      last.value = last.value.plus(10);
    } else if (small !== undefined && last?.power !== 0) {
      terms.push({ value: new Big(small), power: small >= 20 ? 1 : 0 });
    } else if (/\d/.test(token) && last?.power !== 0) {
      const digits = readDigits(token, language, SCALES.has(tokens[index + 1] ?? ''));
      if ('fault' in digits) return digits;
      terms.push({ value: new Big(digits.value), power: 0 });
    } else {
      return index && UNCLEAR_SCALES.includes(token) ? AMBIGUOUS : INVALID;
    }
  }
  return terms.length ? { value: terms } : INVALID;
}

/** Each term must be smaller than the scale before it. "1万5" and "sejuta lima ratus" are said for 15,000 and 1,500,000. */
function faultOfTerms(terms: Term[]) {
  for (const [index, { value }] of terms.entries()) {
    const before = terms[index - 1]?.power;
    if (before === undefined) continue;
    if (value.gte(`1e${before}`)) return INVALID;
    if (before >= 6 ? value.lt(before === 8 ? 10_000 : 1000) : before >= 3 && value.lt(10)) return AMBIGUOUS;
  }
  return undefined;
}

/** Rupiah and yen have no three decimals, so "Rp 50.000" and "Rp 50,000" are one amount in any language. */
const customOfWholeMoney = (digits: string): Language => (/\.\d{3}$|,\d{1,2}$/.test(digits) ? 'id' : 'en');

/** With no language, as for an API's or a model's text, only what every language reads alike is taken. */
export function readTypedNumber(text: string, language?: Language): Reading<number | ExactNumber> {
  const bare = bareAnswer(text)
    .replace(VERBS, '')
    .replace(/^\+(?=\d)/, '');
  const [, minus, minusInside, body = ''] = AROUND.exec(bare) ?? [];
  // "007" is a code, and "10-20" a range.
  if (/^0\d|\d ?-|- ?\d/.test(body)) return INVALID;
  const spelled = body.replace(
    /\bse(?=puluh|belas|ratus|ribu|juta)|^a (?=hundred|thousand|million)/g,
    'satu ',
  );
  const tokens = (spelled.match(TOKENS) ?? []).filter((token) => token !== 'and');
  const isWholeMoney = WHOLE_CURRENCY.test(bare) && tokens.length === 1;
  // "Rp 50.00" has lost a nought, since nobody pays fifty rupiah.
  if (isWholeMoney && language && /^[1-9]\d{0,2}[.,]\d\d?$/.test(body)) return AMBIGUOUS;
  const terms = readTerms(tokens, isWholeMoney ? customOfWholeMoney(body) : language);
  if ('fault' in terms) return terms;
  const sum = terms.value.reduce((all, { value }) => all.plus(value), new Big(0));
  return (
    faultOfTerms(terms.value) ?? {
      value: readNumber(((minus ?? minusInside) ? sum.neg() : sum).toFixed().replace(/^-0$/, '0')),
    }
  );
}

/** The parts of a sentence that may be numbers, and are not parts of codes, dates or times. */
export const numbersIn = (text: string): string[] =>
  (plainForms(text).toLowerCase().match(IN_SENTENCE) ?? []).filter((found) => /\d/.test(found));
