// Whether a question asks for a secret itself. "To reset your password, enter your email" only speaks of one.
import { CODE, PASSWORD } from './labelled-secrets';
import { narrow } from './recognise';

export type SecretKind = 'password' | 'code';

const LEAD =
  '(?:^|[,:;] |(?:please|kindly|now|then|and|just|(?:can|could|would|will) you|you(?: need)? to|silah?kan|mohon|tolong|harap|lalu|dan|sekarang|boleh) )';
const REQUEST =
  "(?:(?:re-?)?(?:enter|type)(?: in)?|input|key in|provide|share|confirm|repeat|choose|pick|create|(?:give|tell|send) (?:me|us)|(?:i|we)(?:'ll| will)? need|(?:may|can|could) i (?:have|get)|what(?: is| are|'s| would you like)?|reply with|masuk+an|(?:ketik|tulis|kirim)(?:kan)?|berikan|sebutkan|isi|buat|minta|ulangi|konfirmasi|berapa|apa)";
const DESCRIBED =
  "(?:(?:your(?: (?!(?:for|to|or|so|and|of|if|in|on|with|not|where) )[\\w-]{1,20}){0,2}?|the|an?|that|new|old|current|account|card(?:'s)?|atm|login|online|banking|secret|temporary|one[ -]time|\\w{1,5}[ -]digit|ulang|kembali|kode|nomor) ){0,5}";
const WITH_A_NAME = '(?:[\\w-]{1,20} ){1,3}?(?:and|dan|&) ';
/** These make it a question about the secret: "your password reset email", "what is a PIN for?". */
const ABOUT_IT =
  '(?![a-z]| (?:reset|recovery|hint|policy|rules?|link|problem|issue|question|requirements?|change|manager)|[^,]{0,20} (?:sudah|masih|terblokir|salah))';

function asking(name: string): RegExp {
  const secret = `(?:${name})(?:-?nya|mu)?`;
  return new RegExp(
    [
      `${LEAD}${REQUEST} (?:${DESCRIBED}${WITH_A_NAME})?${DESCRIBED}${secret}${ABOUT_IT}`,
      `^(?:and |新しい|現在の)?${DESCRIBED}${secret}(?: (?:code|number|baru|lama|anda|kamu|again|berapa|apa)){0,3}(?:,? please)? ?[?:.]?$`,
      `${secret}(?:\\([^)]{0,20}\\)|\\d桁|コード|番号)?(?:[をの]?(?:もう一度|再度?|\\d桁で|こちらに|半角で)?ご?(?:入力(?:して(?:く|下|い|ね)|し、|く|下|を?お?願|いただ)|教えて|お知らせく|お聞かせ|お伝えく)|を(?:どうぞ|お願い)|は(?:何|\\?))`,
    ].join('|'),
    'i',
  );
}

/** A code that is known by its length, or by how it came. */
const SENT_CODE = [
  '\\w{1,5}[ -]digit code(?! (?:on|from|of) (?:your|the) (?:voucher|booking|order|receipt|ticket|coupon))',
  'code (?:(?:that |which )?(?:we|i|you|was)\\S{0,3}(?: just| have)? )?(?:sent|texted|e?mailed|received|got)',
  'code (?:from|in) (?:the|your|our) (?:sms|text|e?mail|authenticator)',
  'kode (?!promo|voucher|kupon|booking|pos)(?:\\d digit|(?:yang )?(?:\\w{1,10} ){0,3}(?:(?:di|ter)?kirim(?:kan)?|terima|sms))',
  '\\d digit kode',
  '(?:届いた|送信した|送信された|お送りした|\\d桁の)(?:コード|数字)',
].join('|');

const ASKS_FOR_PASSWORD = asking(PASSWORD);
const ASKS_FOR_CODE = asking(`${CODE}|${SENT_CODE}`);
const TELLS_OF_A_CODE =
  /(?:sent|texted)\b.{0,30}\b(?:code|otp)|kirim.{0,20}(?:kode|otp)|(?:kode|otp).{0,30}kirim|コードを.{0,20}送/i;
const ASKS_FOR_IT = new RegExp(
  `${LEAD}${REQUEST} (?:it|(?:the|that) code|kode(?:nya| tersebut| itu))(?![a-z])|^(?:その)?(?:コードを)?ご?入力`,
  'i',
);
const AGAIN =
  /(?:type|enter) (?:it|that) (?:again|once more|one more time)|(?:repeat|re-?type|re-?enter|confirm) it\b|^(?:please |silakan |mohon )?(?:again|once more|repeat|re-?(?:enter|type)|ulangi|(?:ketik|masukkan|ulangi) (?:ulang|kembali|lagi|sekali lagi))(?: to confirm| untuk konfirmasi|,? please)?\W*$|^[^を]*(?:もう一度|再度?)ご?入力/i;

/** The sentences that the visitor's next words answer: the last question, and what follows it. */
function lastSentences(text: string): string[] {
  const sentences = narrow(text.trim().slice(-400))
    .replace(/[*_]/g, '')
    .split(/(?<=[.!?]\s|[。\n]|\?(?=[^!-~\s]))/)
    .map((sentence) => sentence.trim());
  const question = sentences.findLastIndex((sentence) => sentence.includes('?'));
  return sentences.slice(Math.max(0, question));
}

export function secretAskedIn(text: string): SecretKind | undefined {
  const sentences = lastSentences(text);
  const asks = (pattern: RegExp) => sentences.some((sentence) => pattern.test(sentence));
  if (asks(ASKS_FOR_PASSWORD)) return 'password';
  return asks(ASKS_FOR_CODE) || (asks(ASKS_FOR_IT) && TELLS_OF_A_CODE.test(text.slice(-400)))
    ? 'code'
    : undefined;
}

/** As in "Type it again". */
export const asksAgain = (text: string): boolean =>
  lastSentences(text).some((sentence) => AGAIN.test(sentence));
