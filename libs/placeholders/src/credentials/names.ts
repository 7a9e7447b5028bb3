/** Whether a value is a credential, given that it stands under a certain name. */
export type ValueTest = (value: string) => boolean;

/** `X-API-Key` and `apiKey` as `x_api_key` and `api_key`. */
export const wordsOf = (name: string): string =>
  name
    .slice(-200)
    .replace(/([a-z\d])([A-Z])/g, '$1_$2')
    .toLowerCase()
    .replace(/[^\p{L}\d]+/gu, '_')
    .replace(/^_|_$/g, '');

const CURSOR =
  /(^|_)((page|paging|pagination|next|prev|previous|continuation|continue|sync|cursor|scroll|skip|delta|resume|idempotency|quote)_?token|cursor)$/;

/** Where to go on from, which opens nothing however much it looks like a token. */
export const isCursorName = (name: string): boolean => CURSOR.test(wordsOf(name));

const ABOUT_A_CREDENTIAL = /^(has|is|use|uses|needs?|requires?|show|forgot|max|min|total|num)_|_per_token$/;
const STATE =
  /^(true|false|null|none|nil|undefined|yes|no|0|1|n\/a|required|optional|missing|invalid|incorrect|wrong|expired|revoked|hidden|redacted|string|bearer|basic|token|no-?check|fetch)\.?$/i;
// What a manual writes in a credential's place, and what is masked already.
const STAND_IN =
  /^([\s*x•.…-]*|your[\w -]*|<.*>|\[.*\]|\{.*\}|\$\{?[A-Z_]+\}?|[A-Z_]*(TOKEN|KEY|SECRET|PASSWORD))$/;

export const isStandIn = (value: string): boolean =>
  STATE.test(value) || STAND_IN.test(value) || /^your[_-]/i.test(value);

const withoutScheme = (value: string) => value.replace(/^(bearer|basic|token) +/i, '');

const noLink: ValueTest = (value) => !/^https?:\/\//.test(value);
const unspaced: ValueTest = (value) => /^[!-~]+$/.test(withoutScheme(value));
// A token may also be a coin, a word of a text, a count or a place in a queue.
const noWord: ValueTest = (value) => unspaced(value) && !/^([a-z]{1,12}|[a-z]?-?[\d.]{1,5})$/i.test(value);
const long: ValueTest = (value) => noWord(value) && value.length >= 12 && noLink(value);
// As in `yoga-2027-01-05-am`.
const noSlug: ValueTest = (value) =>
  !value.split(/[-_:]/).every((part) => /^([a-z]{1,12}\d{0,2}|\d{1,4}|20\d{6})$/.test(part));
const random: ValueTest = (value) =>
  long(value) && value.length >= 20 && /\d/.test(value) && !/^\d{4}-\d\d-/.test(value);

/** The first that matches decides. The less a name says, the more the value must look the part. */
const RULES: [name: RegExp, ValueTest][] = [
  [/^(reset|change|lupa|ganti)_password$/, (value) => noWord(value) && !value.includes('/')],
  [
    /passw(or)?ds?$|(^|_)(pwd|passphrase|passcode|kata_sandi)$|パスワード$|(^|_)password_(hash|digest|confirmation)$/,
    noLink,
  ],
  [/(access|refresh|id|auth|oauth|api|bearer|session|security|csrf|xsrf)_?tokens?$/, unspaced],
  [
    /(api|secret|private|access|auth|app|master|signing|encryption|session|subscription|consumer|client|server)_?keys?$/,
    unspaced,
  ],
  [/(^|client|api|app|consumer|webhook|shared|signing)_?secrets?$|(^|_)jwt$/, unspaced],
  [/secrets?$/, noWord],
  [
    /(^|_)((verification|verify|sms|security|one_time|2fa|mfa|reset|recovery|backup)_?codes?|kode_verifikasi)$|認証コード$/,
    (value) => /^(?=.*\d)[\w -]{3,40}$/.test(value),
  ],
  [/tokens$/, (value) => noWord(value) && /\D/.test(value)],
  [/token$|トークン$/, noWord],
  [/(^|_)(pin|otp|totp|cvv2?|cvc2?|otp_code)$|暗証番号$/, (value) => /^\d{3,8}$/.test(value)],
  [/(^|_)cookies?$/, (value) => /^[\w.-]+=\S/.test(value)],
  [/sess(ion)?_?id$/, (value) => long(value) && noSlug(value)],
  [/(^|_)(authorization|bearer|credentials?|[cx]srf)$/, long],
  [/(^|_)(auth|session)$|^(access|refresh)$/, (value) => random(value) && noSlug(value)],
];

const MAX_REMEMBERED = 5000;
const remembered = new Map<string, ValueTest | null>();

function findTest(name: string): ValueTest | null {
  const words = wordsOf(name);
  const test = RULES.find(([pattern]) => pattern.test(words))?.[1];
  if (!test || CURSOR.test(words) || ABOUT_A_CREDENTIAL.test(words)) return null;
  return (value) => !isStandIn(withoutScheme(value.trim())) && test(value.trim());
}

/** Null for a name that says nothing of a credential. Replies repeat their names, so each is read once. */
export function credentialTest(name: string): ValueTest | null {
  let test = remembered.get(name);
  if (test === undefined) {
    if (remembered.size >= MAX_REMEMBERED) remembered.clear();
    test = findTest(name);
    if (name.length <= 100) remembered.set(name, test);
  }
  return test;
}
