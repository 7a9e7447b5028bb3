// Secrets that the visitor names as such: "my password is …", "PIN: …", "kata sandi saya …", "パスワードは…".
import type { Span } from '@wakil/placeholders';
import { hasDigitOrSymbol, isIndonesianVerb, passwordLength } from './words';

export const PASSWORD =
  '(?<![a-z])(?:pass ?(?:word|phrase|code)|passwd|pwd?|pass(?= ?[:=]|nya)|pass(?<=\\b(?:user(?:name)?|login|id|email)\\W{1,3}\\S{1,60} (?:/ |and |dan )?pass)|(?:kata ?)?sandi|api[ _-]?key|(?:access|api|auth)[ _-]?token|(?:token|secret)(?= ?[:=]))|パスワード|パスコード|合言葉|APIキー';
export const CODE =
  '(?<![a-z])(?:(?<!(?:delivery|shipping|postal|area) )m?pin(?! ?code (?:of|for) your (?:delivery|address|area))|t?otp|cv[vc]2?|(?<![\\w-])2fa(?!\\w)|(?:security|verification|sms|auth\\w{0,10}|one[ -]time) code|kode (?:verifikasi|keamanan|rahasia))|暗証番号|(?:認証|確認|セキュリティー?)(?:コード|番号)';
const SECRET_WORD = new RegExp(`(?:${PASSWORD}|${CODE})(?:nya|ku)?(?![a-z])`, 'i');

/** What may stand between the name and its verb: "for my account", "kartu saya". */
const QUALIFIER =
  '(?: ?(?:code|number|コード|番号))?(?: (?:for|of|on|i|untuk|akun|kartu|atm|baru|lama)\\b(?: [\\w@.-]{1,40}){0,3}?)?';
const VERB = "(?: {0,3}[:=] {0,3}\\n?| (?:is|was|adalah|yaitu)(?: now)?(?: ?: ?| )|'s | ?[はが][、:]? ?)";
const OWNER = '(?:[ -]?(?:nya|ku)| saya| aku)';
/** Which of the visitor's codes it is: "PIN ATM", "PIN kartu debit". */
const KIND =
  '(?: ?(?:code|number|コード|番号)| (?:atm|kartu|debit|kredit|m-?banking|transaksi|sms|baru|lama)){0,3}';
const VALUE = `(?:["'“「](?<quoted>[^"'”」\\n]{1,200})["'”」]|(?<token>[!-~]{1,500}))`;

const PASSWORDS = new RegExp(
  `(?:${PASSWORD})(?:(?<verb>${OWNER}?${QUALIFIER}${OWNER}?${VERB}|${OWNER} )| (?:to|menjadi|jadi|-) | |を)${VALUE}`,
  'gid',
);
const DIGITS = '(?<token>\\d{3}[ -]\\d{3}|\\d(?: \\d){2,7}|\\d{3,8})(?![ -]?\\d{3}|[\\w/]|[.,]\\d)';
const CODES = new RegExp(
  `(?:${CODE})(?:(?:${QUALIFIER}|${KIND})${OWNER}?${VERB}|${KIND}${OWNER}?(?: (?:to|menjadi|jadi|-) |[ #を]{0,2}))["'「]?${DIGITS}`,
  'gid',
);
/** Japanese letters with digits, as in "さくら123". Without digits they are words about a password. */
const IN_JAPANESE = new RegExp(
  `(?:${PASSWORD})[は:][、 ]?(?<token>[ぁ-ヶー一-龠]{1,12}[a-z]{0,20}\\d[!-~]{0,40}|[a-z]{0,20}\\d[!-~]{0,40}[ぁ-ヶー]{1,12}?)(?=です(?!か)|でした|だ|[。、 ]|(?<=[!-~])$)`,
  'gid',
);
const NAMED_AFTER = new RegExp(
  `(?<![!-~])(?<token>[!-~]{3,100}) (?:is|adalah) (?:my |the )?${SECRET_WORD.source}`,
  'gid',
);

/** `lengthOf` says how much, from the start of the token that was found, is secret. */
function spansOf(
  pattern: RegExp,
  text: string,
  lengthOf: (token: string, match: RegExpExecArray) => number,
): Span[] {
  return Array.from(text.matchAll(pattern)).flatMap((match): Span[] => {
    const { quoted, token: [start] = [0] } = match.indices?.groups ?? {};
    if (quoted) return [{ start: quoted[0], end: quoted[1] }];
    const length = lengthOf((match.groups?.token ?? '').replace(/[.,;?]{1,3}$/, ''), match);
    return length ? [{ start, end: start + length }] : [];
  });
}

/** A number that counts something is no password, as in "180日" (180 days). */
const COUNTED = /^(?:文字|桁|回|日|年|時間|分|[かヶ]月)/;
/** The word is part of a sentence about the password, as in "Webで変更できますか" (can I change it on the web?). */
const SENTENCE_GOES_ON = /^(?:で(?!す|した)|ですか|から|の|と|に(?!し|変)|[一-龠ァ-ヶ])/;

const ifNoWord = (token: string) => (hasDigitOrSymbol(token) ? token.length : 0);

export const labelledSecretsIn = (text: string): Span[] => [
  ...spansOf(PASSWORDS, text, (token, { 0: whole, index, groups }) => {
    const end = index + whole.length;
    const after = whole.endsWith(token) ? text.slice(end, end + 100) : '';
    const { verb } = groups ?? {};
    if (COUNTED.test(after)) return 0;
    const isAboutIt =
      SENTENCE_GOES_ON.test(after) || (/(?:nya|ku|saya) $/i.test(verb ?? '') && isIndonesianVerb(token));
    return verb && !isAboutIt ? passwordLength(token, after) : ifNoWord(token);
  }),
  ...spansOf(IN_JAPANESE, text, ({ length }) => length),
  ...spansOf(CODES, text, ({ length }) => length),
  ...spansOf(NAMED_AFTER, text, ifNoWord),
];
