import { because } from '@wakil/phrases';
import { isCredentialHeader } from '@wakil/placeholders';
import { isCredentialName, isRequestKey, RUN_ID } from '../credential-names';
import type { Sent } from './options';
import { namesCredential, type Templates } from './templates';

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
  if (isRequestKey(name, 'header')) return RUN_ID;
  if (/^cookie$/i.test(name)) {
    for (const [, cookie = '', content = ''] of value.matchAll(/(?:^|;) *([^=; ]+)=([^;]+)/g))
      if (isCredentialName(cookie))
        templates.credentials.note(
          content,
          cookie,
          because('import_secret.cookie', { name: cookie.slice(0, 128) }),
        );
  }
  const [, scheme, token] = /^(Bearer|Basic|Token) +(.+)$/i.exec(value) ?? [];
  if (scheme && token) {
    const isBasic = /basic/i.test(scheme);
    const password = isBasic && /:(.+)/.exec(Buffer.from(token, 'base64').toString())?.[1];
    if (password) templates.credentials.note(password, 'password', because('import_secret.password'));
    return `${scheme} ${templates.secret(isBasic ? 'basic' : 'token', token, isBasic ? because('import_secret.basic') : because('import_secret.header_token', { name, scheme }))}`;
  }
  const isSecret =
    looksLikeKey(name, value) ||
    isCredentialHeader(name) ||
    isCredentialName(name) ||
    /-key$|auth/i.test(name) ||
    namesCredential(value);
  return isSecret ? templates.secret(name, value) : templates.text(value, templates.verbatim);
}

/** `signed` are those that a signer writes. They are read too, so that their credentials are known elsewhere. */
export function headersOf({ headers }: Sent, templates: Templates, signed?: RegExp): Record<string, string> {
  const joined = new Map<string, [string, string]>();
  for (const [name, value] of headers) {
    if (DROPPED.test(name) || (/^user-agent$/i.test(name) && value.startsWith('Mozilla/'))) continue;
    if (signed?.test(name)) {
      if (isCredentialName(name))
        templates.credentials.note(
          value.replace(/^Bearer +/i, ''),
          name,
          because('import_secret.value', { name: name.slice(0, 128) }),
        );
      continue;
    }
    const [first = name, before] = joined.get(name.toLowerCase()) ?? [];
    joined.set(name.toLowerCase(), [
      first,
      before ? before + (/^cookie$/i.test(name) ? '; ' : ', ') + value : value,
    ]);
  }
  return Object.fromEntries(
    Array.from(joined.values(), ([name, value]) => [name, headerValue(name, value, templates)]),
  );
}
