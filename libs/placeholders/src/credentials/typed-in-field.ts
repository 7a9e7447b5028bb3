import type { Syntax } from '../templates/decoded';
import { isCredentialHeader, LOGIN_COOKIE } from '../templates/header-names';
import { credentialsIn, type NamedSpan } from './in-text';
import { isStandIn } from './names';
import { joinSpans } from './spans';

export const PLACEHOLDER = /\{\{|<[\p{L}_][\p{L}\p{M}\p{N}_.-]*>/u;
const SCHEME = /^\s*([A-Za-z][\w-]{1,20} +(?=\S))?/;
// In a reply these names are mostly harmless. In a request, a long random value under one is the caller's key.
const VAGUE_NAME =
  /(?<![\w-])((?:x-)?key|appid|pass|auth|sig|signature)["']?\s{0,3}[=:]\s{0,3}["']?([\w%+/=-]{16,400})(?![\w%+/=-]|\.[a-z]{2,4}\b)/gi;
const isRandom = (value: string) =>
  /[%+/]/.test(value)
    ? value.split(/%[\da-f]{2}|\W/i).some((part) => part.length >= 8 && /[a-z]\d+[a-z]/i.test(part))
    : /[a-z\d]{12}/i.test(value) && /\d/.test(value) && /[a-z]/i.test(value);

/** In India, an address has a PIN of six digits. One that opens something stands beside whose it is. */
const isPostalCode = (name: string, value: string, text: string) =>
  /^pin$/i.test(name) &&
  /^[1-8]\d{5}$/.test(value) &&
  !/user|login|account|card/i.test(text.replace(/^[^?]*\?/, ''));

/** The credentials that are typed into a URL, a query or a body. */
export function typedInText(text: string, syntax: Syntax): NamedSpan[] {
  const vague = Array.from(text.matchAll(VAGUE_NAME)).flatMap(
    ({ 0: all, 1: name = '', 2: value = '', index }) =>
      isRandom(value) ? { name, start: index + all.length - value.length, end: index + all.length } : [],
  );
  const spans = [...credentialsIn(text), ...vague].map((span) => {
    // A pair's value goes on to the next pair, whatever it holds.
    const isPair = syntax === 'pairs' && text[span.start - 1] === '=';
    return isPair
      ? { ...span, end: span.end + text.slice(span.end, span.end + 1000).search(/[&#\s]|$/) }
      : span;
  });
  return joinSpans(spans).filter(({ name, start, end }) => {
    const value = text.slice(start, end);
    if (syntax === 'pairs' && isPostalCode(name, value, text)) return false;
    // As in GraphQL's `{ token: accessToken }`.
    const isCode = /^[$a-z_.!]+$/i.test(value) && /\w: *$/.test(text.slice(Math.max(0, start - 4), start));
    return !isCode && !PLACEHOLDER.test(value) && !/^(\{\{|<\p{L})/u.test(text.slice(end, end + 2));
  });
}

export function typedInHeader(name: string, text: string): NamedSpan[] {
  if (PLACEHOLDER.test(text)) return typedInText(text, 'text');
  const start = (/authorization$/i.test(name) ? SCHEME : /^\s*(bearer +)?/i).exec(text)?.[0].length ?? 0;
  const value = text.slice(start).trimEnd();
  const isWhole = /^cookie$/i.test(name)
    ? LOGIN_COOKIE.test(value)
    : isCredentialHeader(name) ||
      (/(^|(?<!idempotency)[-_])(key|sig|signature)$|auth/i.test(name) && isRandom(value));
  if (!isWhole) return typedInText(text, 'text');
  return isStandIn(value) ? [] : [{ name, start, end: start + value.length }];
}
