import { credentialTest, isStandIn } from './names';
import { CREDENTIAL_SHAPE } from './shapes';
import { joinSpans, type Span } from './spans';

/** Where a credential stands in a text. `name` is what the text calls it. */
export interface NamedSpan extends Span {
  name: string;
}

const SHAPED = new RegExp(CREDENTIAL_SHAPE, 'g');
const AFTER_BEARER = /\b[Bb]earer(?: +|%20)([\w.~+/-]{7,}[\w~+/-]=*)/g;
const AFTER_BASIC = /\bBasic(?: +|%20)([A-Za-z\d+/]{8,}=*)/g;
const SENT_CODE =
  /(?:verification code|\bOTP|kode verifikasi|認証コード)(?: Anda)?(?: is| adalah|:|は) ?(\d{4,8})(?!\d)/gi;
const IN_USERINFO = /:\/\/[^\s/:@"]{0,200}:([^\s/@"]{1,200})(?=@)/g;

const NAME = String.raw`[A-Za-z][\w.-]{1,60}`;
const QUOTE = String.raw`\\{0,7}["']`;
/** Each ends where a value begins. */
const LABELS = [
  // name=, name: and "name": in a URL, a form, a log or JSON.
  new RegExp(
    String.raw`(?:(?<![\w.%$-])|(?<=%3F|%26))(${NAME})(?:\]|%5D|${QUOTE})?(?:[ \t]{0,8}(?:=>?|:)\s{0,40}|%3D)`,
    'gi',
  ),
  new RegExp(String.raw`<(?:[\w-]{1,30}:)?(${NAME})(?:\s[^<>]{0,200})?>\s{0,40}(?:<!\[CDATA\[)?`, 'g'),
  // A name and a value that stand side by side, as in an HTML form.
  new RegExp(
    String.raw`\b(?:name|key)["']?[=:] ?["'](${NAME})["'],?\s{1,40}["']?(?:value|content)["']?[=:] ?`,
    'gi',
  ),
];
const VALUE =
  /(?:(\\{1,7}")([^"\\]*)|(")((?:[^"\\\n]|\\.){0,8000})|(')([^'\n]*)|((?:Bearer |Basic |Token )?)([^\s&"'<>,;#\\(){}[\]。、]*[^\s&"'<>,;#\\(){}[\]。、.]))/y;
const ELEMENT_TEXT = /()([^<]{0,8000}[^<\s])(?=\s{0,40}<\/)/y;
const FIELD_TAG = /<(?:input|meta)\s[^<>]{1,9000}/gi;
const FIELD_NAME = /\sname=\\?["']?([\w.$:[\]-]{1,100})/i;
const FIELD_VALUE = /\s(?:value|content)=\\?(?:"([^"\\]+)|'([^'\\]+)|([^\s"'\\]+))/i;
const GOES_ON = /^ +\p{L}/u;
/** The token in an image's address opens only that image. */
const IN_IMAGE_ADDRESS = /(?:\?alt=media&|\.(?:png|jpe?g|webp|gif|avif|svg)\?(?:[^\s"]*&)?)token=$/i;

function* named(text: string, label: RegExp): Generator<NamedSpan> {
  let reached = 0;
  for (const { 0: written, 1: name = '', index } of text.matchAll(label)) {
    const test = index >= reached && credentialTest(name);
    if (!test) continue;
    const pattern = /^<[^[]*$/.test(written) ? ELEMENT_TEXT : VALUE;
    pattern.lastIndex = index + written.length;
    const [, opening, value] =
      pattern.exec(text)?.filter((part: string | undefined) => part !== undefined) ?? [];
    if (!value) continue;
    const end = (reached = pattern.lastIndex);
    // "Forgot your password: click here" is prose, and a Wi-Fi password in prose is meant to be read.
    const isProse =
      !opening &&
      /:\s+$/.test(written) &&
      ((/^\p{L}+$/u.test(value) && GOES_ON.test(text.slice(end, end + 3))) ||
        /wi-?fi $/i.test(text.slice(Math.max(0, index - 6), index)));
    const start = end - value.length;
    if (!isProse && test(value) && !IN_IMAGE_ADDRESS.test(text.slice(Math.max(0, start - 200), start)))
      yield { start, end, name };
  }
}

/** In a page, a field's attributes come in any order, with others between them. */
function* inFields(text: string): Generator<NamedSpan> {
  for (const { 0: tag, index } of text.matchAll(FIELD_TAG)) {
    const name = FIELD_NAME.exec(tag)?.[1] ?? '';
    const found = FIELD_VALUE.exec(tag);
    const value = found?.[1] ?? found?.[2] ?? found?.[3];
    if (!found || !value || !credentialTest(name)?.(value)) continue;
    const end = index + found.index + found[0].length;
    yield { start: end - value.length, end, name };
  }
}

function* shaped(text: string, pattern: RegExp, name: string, holds = (value: string) => !!value) {
  for (const { 0: written, 1: value = written, index } of text.matchAll(pattern)) {
    const end = index + written.length;
    if (holds(value) && !isStandIn(value)) yield { start: end - value.length, end, name };
  }
}

// After "Bearer", a word is part of a sentence, also with a year at its end.
const isNoWord = (value: string) =>
  !/^[A-Z][a-z]+(19|20)\d\d$/.test(value) &&
  (/\d.*[a-z]|[a-z].*[\d_=]|\d{12}/i.test(value.slice(0, 200)) ||
    /[a-z][A-Z].*[a-z][A-Z]|.{24}/.test(value.slice(0, 200)));

/** After "Basic" comes text in base64, or a key as it is. */
const isLogin = (value: string) =>
  /^[ -~]+$/.test(atob(/^(?:[^=]{4}){2,50}/.exec(value)?.[0] ?? '')) ||
  /\d[a-z]+\d/i.test(value.slice(0, 200));

// Most texts have none of these, and are spared the rest.
const WORTH_READING =
  /token|secret|pass|pwd|key|sess|auth|bearer|basic|jwt|cookie|[cx]srf|credential|sandi|access|refresh|pin|otp|verif|code['"]?[=:]|認証|cv[vc]|eyJ|AIza|A[KS]IA|:[^\s/:@]{1,200}@|sk-|(k|wk.|gh[pousr]|github|shp..|xnd|hf|npm|whsec)_|\/(bot|services|api)|SG\.|ya29|xox|glpat|Mid-|sq0/i;

/** The credentials that a text gives away by their name or their shape, in order. */
export function credentialsIn(text: string): NamedSpan[] {
  if (text.length < 7 || !WORTH_READING.test(text)) return [];
  return joinSpans([
    ...LABELS.flatMap((label) => [...named(text, label)]),
    ...inFields(text),
    ...shaped(text, SHAPED, 'token'),
    ...shaped(text, AFTER_BEARER, 'token', isNoWord),
    ...shaped(text, AFTER_BASIC, 'token', isLogin),
    ...shaped(text, SENT_CODE, 'otp'),
    ...shaped(text, IN_USERINFO, 'password'),
  ]);
}
