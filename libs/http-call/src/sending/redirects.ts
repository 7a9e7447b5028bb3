import { because } from '@wakil/phrases';
import { CallError } from '../call';
import type { Masker } from '../masking/masker';
import type { Outbound } from '../outbound';

export const MAX_REDIRECTS = 5;

/** The request that follows a read's redirect, or why there is none. */
export function redirected(
  from: Outbound,
  status: number,
  location: string | undefined,
  guardedHeaders: string[],
  masker: Masker,
): Outbound | CallError {
  // Header bytes arrive as Latin-1, and servers write a Location in UTF-8.
  const url =
    location && URL.parse(Buffer.from(location, 'latin1').toString(), from.origin.origin + from.path);
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password)
    return new CallError('bad_redirect', because('call.redirect_without_location'));
  const next = { ...from, origin: url, path: url.pathname + url.search };
  const isSameOrigin = url.origin === from.origin.origin;
  // Any other redirect would drop the body, or take it elsewhere.
  if (from.method !== 'GET' && !(isSameOrigin && status >= 307))
    return new CallError('bad_redirect', because('call.post_redirected'));
  if (isSameOrigin) return next;
  if (masker.text(url.href) !== url.href)
    return new CallError('bad_redirect', because('call.redirect_with_credential'));
  const headers = Object.entries(from.headers).filter(([name]) => !guardedHeaders.includes(name));
  return { ...next, headers: Object.fromEntries(headers) };
}
