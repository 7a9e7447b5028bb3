import { JsonError, parseJson } from '@wakil/json';
import { wordReason } from '@wakil/phrases';
import { isCredentialHeader, mediaKind } from '@wakil/placeholders';
import { type Draft, readMethod, Unimportable } from '../candidate';
import { isCredentialName } from '../credential-names';
import { inUrl } from '../literals';
import { BASIC } from '../secret-names';
import { type ImportScope, originFault } from '../servers';
import type { Credentials } from './credentials';
import type { Sent } from './options';
import { namesCredential, Templates } from './templates';

/** These describe the browser, its cache, its connection or this one request. */
const DROPPED =
  /^(:.*|sec-.*|proxy-.*|host|authority|connection|keep-alive|content-length|transfer-encoding|accept-encoding|te|expect|upgrade.*|priority|pragma|cache-control|dnt|referer|alt-used|if-none-match|if-modified-since|idempotency-key)$/i;

/** A long random value in a header that does not say it is an id or a checksum. */
const looksLikeKey = (name: string, value: string) =>
  /^[a-z\d]{32,}$/i.test(value) &&
  /\d/.test(value) &&
  !/id$|trace|hash|sum$|md5|sha|digest|match|version|nonce/i.test(name);

function headerValue(name: string, value: string, templates: Templates): string {
  if (!value) return value;
  if (/^cookie$/i.test(name)) {
    for (const [, cookie = '', content = ''] of value.matchAll(/(?:^|;) *([^=; ]+)=([^;]+)/g))
      if (isCredentialName(cookie))
        templates.credentials.note(content, cookie, `The value of the cookie ${cookie}`);
  }
  const [, scheme, token] = /^(Bearer|Basic|Token) +(.+)$/i.exec(value) ?? [];
  if (scheme && token) {
    const isBasic = /basic/i.test(scheme);
    const password = isBasic && /:(.+)/.exec(Buffer.from(token, 'base64').toString())?.[1];
    if (password) templates.credentials.note(password, 'password', 'The password');
    return `${scheme} ${templates.secret(isBasic ? 'basic' : 'token', token, isBasic ? BASIC : `The token in ${name}, without "${scheme}"`)}`;
  }
  const isSecret =
    looksLikeKey(name, value) ||
    isCredentialHeader(name) ||
    isCredentialName(name) ||
    /-key$|auth/i.test(name) ||
    namesCredential(value);
  return isSecret ? templates.secret(name, value) : templates.text(value, templates.verbatim);
}

const hasBraceInCdata = (text: string) =>
  text.includes('<![CDATA[') && text.lastIndexOf('{') > text.indexOf('<![CDATA[');

function bodyOf(body: string, type: string, templates: Templates): string {
  const kind = mediaKind(type);
  if (kind === 'json') {
    try {
      return templates.json(parseJson(body));
    } catch (error) {
      throw error instanceof JsonError ? new Unimportable(`its body ${error.message}`) : error;
    }
  }
  if (kind === 'form' && /^\s*[{[<]/.test(body))
    throw new Unimportable(
      "its body is labelled as a form but is not one; add -H 'Content-Type: application/json' or the right type",
    );
  if (kind === 'form') return templates.pairs(body);
  if (kind === 'xml' && body.split(']]>').some(hasBraceInCdata))
    throw new Unimportable('its XML has "{" in CDATA, where it cannot be escaped; write it as plain text');
  if (kind === 'xml') return templates.xml(body);
  if (kind === 'other')
    throw new Unimportable(
      'its body is a file, multipart or of another type; actions send JSON, forms, XML and text',
    );
  return namesCredential(body) ? templates.secret('body', body) : templates.text(body, templates.verbatim);
}

export function draftCommand(
  sent: Sent,
  credentials: Credentials,
  { baseUrl, settings }: ImportScope,
): Draft {
  const target = baseUrl ?? sent.url;
  const templates = new Templates(target.hostname, credentials);
  const joined = new Map<string, [string, string]>();
  for (const [name, value] of sent.headers) {
    if (DROPPED.test(name) || (/^user-agent$/i.test(name) && value.startsWith('Mozilla/'))) continue;
    const [first = name, before] = joined.get(name.toLowerCase()) ?? [];
    joined.set(name.toLowerCase(), [
      first,
      before ? before + (/^cookie$/i.test(name) ? '; ' : ', ') + value : value,
    ]);
  }
  const headers = Array.from(
    joined.values(),
    ([name, value]) => [name, headerValue(name, value, templates)] as const,
  );
  const query = templates.pairs(sent.url.search.slice(1)) || undefined;
  const body = sent.body && bodyOf(sent.body, joined.get('content-type')?.[1] ?? '', templates);
  const basePath = baseUrl?.pathname.replace(/\/$/, '') ?? '';
  const { pathname } = sent.url;
  const session = /;(jsessionid)=([^/;]+)/i.exec(pathname)?.[2];
  if (session) credentials.note(session, 'jsessionid', 'The session id in the path');
  const path = (`${pathname}/`.startsWith(`${basePath}/`) ? '' : basePath) + templates.text(pathname, inUrl);

  const method = readMethod(sent.method);
  const fault = originFault(target, settings);
  if (fault) throw new Unimportable(`it needs baseUrl, like https://api.example.com: ${wordReason(fault)}`);
  return {
    name: `${method} ${path.replace(/\{\{.*?\}\}/g, '…')}`.slice(0, 200),
    args: templates.args,
    request: { method, url: target.origin + path, query, headers: Object.fromEntries(headers), body },
  };
}
