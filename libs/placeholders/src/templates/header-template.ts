import { because, type Reason } from '@wakil/phrases';
import { headerNameFault, isCredentialHeader, LOGIN_COOKIE } from './header-names';
import { hasMarker, type Template, type TemplateReader } from './template-reader';
import { type Encode, fillText, UnsendableValue, type Values } from './values';

export interface HeaderTemplate {
  /** In lower case. */
  name: string;
  value: Template;
}

const NOT_PRINTABLE = /[^\t -~]/;
/** What Atlassian's and SAP's APIs want in the header for a CSRF token. */
const NO_TOKEN = /^(no-?check|fetch)$/i;

function valueFault(name: string, marked: string): Reason | undefined {
  if (NOT_PRINTABLE.test(marked)) return because('header.not_ascii');
  if (hasMarker(marked)) return name === 'content-type' ? because('header.no_placeholder') : undefined;
  if (name === 'idempotency-key') return because('header.fixed_idempotency_key');
  if (
    marked &&
    !NO_TOKEN.test(marked) &&
    (name === 'cookie' ? LOGIN_COOKIE.test(marked) : isCredentialHeader(name))
  )
    return because('credential.typed');
  return undefined;
}

export function parseHeaders(headers: Record<string, string>, reader: TemplateReader): HeaderTemplate[] {
  const seen = new Set<string>();
  return Object.entries(headers).map(([written, text]) => {
    const path = `request.headers.${written}`;
    const name = written.toLowerCase();
    const marked = reader.mark(text.trim(), path);
    const fault = seen.has(name)
      ? because('header.given_twice')
      : (headerNameFault(name) ?? valueFault(name, marked));
    if (fault) reader.report(path, fault);
    seen.add(name);
    const value = reader.split(marked);
    if (isCredentialHeader(name)) reader.amend(value, { sensitive: true });
    return { name, value };
  });
}

const inHeader: Encode = (text, placeholder) => {
  if (NOT_PRINTABLE.test(text))
    throw new UnsendableValue(placeholder, because('unsendable.header_not_ascii'));
  return text;
};

const inCookie: Encode = (text, placeholder) => {
  if (placeholder.source === 'args' && text.includes(';'))
    throw new UnsendableValue(placeholder, because('unsendable.cookie_separator'));
  return inHeader(text, placeholder);
};

export function fillHeaders(headers: HeaderTemplate[], values: Values): Record<string, string> {
  const filled: Record<string, string> = {};
  for (const { name, value } of headers) {
    const text = fillText(value, values, name === 'cookie' ? inCookie : inHeader);
    if (text !== undefined) filled[name] = text;
  }
  return filled;
}
