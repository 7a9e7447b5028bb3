// Secrets that the visitor names as such: "my password is …", "PIN: …", "kata sandi saya …", "パスワードは…".
import type { Span } from './card-numbers';
import { hasDigitOrSymbol, passwordLength } from './words';

const PASSWORD =
  '(?<![a-z])(?:pass ?(?:word|phrase|code)|passwd|pwd?|pass(?= ?[:=])|(?:kata ?)?sandi|api[ _-]?key|(?:access|api|auth)[ _-]?token|(?:token|secret)(?= ?[:=]))|パスワード|パスコード|合言葉|APIキー';
const CODE =
  '(?<![a-z])(?:m?pin|t?otp|cv[vc]2?|2fa|(?:security|verification|sms|auth\\w{0,10}|one[ -]time) code|kode (?:verifikasi|keamanan|rahasia))|暗証番号|(?:認証|確認|セキュリティー?)(?:コード|番号)';
export const SECRET_WORD = new RegExp(`(?:${PASSWORD}|${CODE})(?:nya|ku)?(?![a-z])`, 'i');

/** What may stand between the name and its verb: "for my account", "kartu saya". */
const QUALIFIER =
  '(?: ?(?:code|number|コード|番号))?(?: (?:for|of|on|i|untuk|akun|kartu|atm|baru|lama)\\b(?: [\\w@.-]{1,40}){0,3}?)?';
const VERB = "(?: {0,3}[:=] {0,3}\\n?| (?:is|was|adalah|yaitu)(?: now)?(?: ?: ?| )|'s | ?[はが][、:]? ?)";
const OWNER = '(?:-?(?:nya|ku)| saya| aku)';
const VALUE = `(?:["'“「](?<quoted>[^"'”」\\n]{1,200})["'”」]|(?<token>[!-~]{1,500}))`;

const PASSWORDS = new RegExp(
  `(?:${PASSWORD})(?:(?<verb>${OWNER}?${QUALIFIER}${OWNER}?${VERB}|${OWNER} )| (?:to|menjadi|jadi|-) | |を)${VALUE}`,
  'gid',
);
const DIGITS = '(?<token>\\d{3}[ -]\\d{3}|\\d(?: \\d){2,7}|\\d{3,8})(?![ -]?\\d{3}|[\\w/]|[.,]\\d)';
const CODES = new RegExp(
  `(?:${CODE})(?:${QUALIFIER}${OWNER}?${VERB}|(?: ?(?:code|number|コード|番号))?${OWNER}?(?: (?:to|menjadi|jadi|-) |[ #を]{0,2}))["'「]?${DIGITS}`,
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
    if (quoted) return [quoted];
    const length = lengthOf((match.groups?.token ?? '').replace(/[.,;?]{1,3}$/, ''), match);
    return length ? [[start, start + length]] : [];
  });
}

const ifNoWord = (token: string) => (hasDigitOrSymbol(token) ? token.length : 0);

export const labelledSecretsIn = (text: string): Span[] => [
  ...spansOf(PASSWORDS, text, (token, { 0: whole, index, groups }) => {
    const end = index + whole.length;
    const after = whole.endsWith(token) ? text.slice(end, end + 100) : '';
    return groups?.verb ? passwordLength(token, after) : ifNoWord(token);
  }),
  ...spansOf(CODES, text, ({ length }) => length),
  ...spansOf(NAMED_AFTER, text, ifNoWord),
];
