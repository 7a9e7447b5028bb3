import type { Span } from './spans';

/** By network: Visa, Mastercard, Mir, Amex, JCB, Diners, Discover and RuPay, UnionPay, Maestro, GPN. */
const ISSUED =
  /^(?:4\d{15}|(?:5[1-5]|2[2-7])\d{14}|3[47]\d{13}|35[2-8]\d{13}|3(?:0[0-5]|[689]\d)\d{11}|6[045]\d{14}|62\d{14,17}|(?:5[06-8]|6[37])\d{14}|1946\d{12})$/;
const GAP = '[ .\\-\\u2010-\\u2015\\u2212ー]{1,3}';
const GROUPS = [
  `(?:\\d{4}${GAP}){3}\\d{4}`,
  `\\d{4}${GAP}\\d{6}${GAP}\\d{4,5}`,
  `\\d{8}${GAP}\\d{8}`,
  `(?:\\d{4}${GAP}){3}\\d{3}`,
  '\\d{14,19}',
];
// A lookahead, so that a number that is no card does not use up the start of one that is.
const CANDIDATE = new RegExp(`(?<!\\d)(?=(${GROUPS.join('|')})(?!\\d))`, 'g');

export const CARD_WORD = /card|kartu|カード|visa|amex/i;
const OTHER_WORD =
  /order|account|acct|invoice|tracking|booking|reference|policy|phone|imei|pesanan|rekening|resi|\b(?:rek|va|nik|ktp|hp)\b|注文|口座|電話|伝票/i;
const OTHER_NUMBER = new RegExp(
  String.raw`(?:${OTHER_WORD.source})(?:\W{0,3}(?:number|no|id|is|saya|adalah|番号|は)){0,3}[\s:#.]{0,4}$`,
  'i',
);
/** As in `INV-…`, `#…` or `+62…`. */
const CODE_PREFIX = /(?:\b[A-Z]{1,5}-?|[+#])$/;
/** The expiry and the security code, as they follow on a card. */
const SECURITY_CODE = /^[\s,]{1,3}(?:exp\w{0,4}:? ?)?\d\d ?\/ ?\d{2,4}[\s,]{1,3}(\d{3,4})(?!\d)/i;

function passesLuhn(digits: string): boolean {
  const weighed = Array.from(digits)
    .reverse()
    .map((digit, index) => Number(digit) * (index % 2 ? 2 : 1));
  return weighed.reduce((sum, value) => sum + (value > 9 ? value - 9 : value), 0) % 10 === 0;
}

/** One long number in ten passes the check by chance, so what the visitor calls it counts too. */
const isCalledOtherwise = (before: string) =>
  !CARD_WORD.test(before) && (OTHER_NUMBER.test(before) || CODE_PREFIX.test(before));

/** As in "What is your account number?". */
export const asksForOtherNumber = (question: string): boolean =>
  OTHER_WORD.test(question) && !CARD_WORD.test(question);

/** Each card number, and the security code that follows it. */
export function cardNumbersIn(text: string): Span[] {
  return Array.from(text.matchAll(CANDIDATE)).flatMap(({ 1: number = '', index }): Span[] => {
    const digits = number.replace(/\D/g, '');
    if (!ISSUED.test(digits) || !passesLuhn(digits)) return [];
    if (isCalledOtherwise(text.slice(Math.max(0, index - 40), index))) return [];
    const end = index + number.length;
    const { 0: more = '', 1: code } = SECURITY_CODE.exec(text.slice(end, end + 40)) ?? [];
    const codeEnd = end + more.length;
    const card = { start: index, end };
    return code ? [card, { start: codeEnd - code.length, end: codeEnd }] : [card];
  });
}
