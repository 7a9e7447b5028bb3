import type { StoredCookie } from '@wakil/contracts';
import { Cookie, CookieJar, MemoryCookieStore } from 'tough-cookie';
import type { ReplyHeaders } from '../call';
import type { Outbound } from '../outbound';
import { isAlive, withCookies } from './stored-cookies';

/** As in a browser, a longer one is ignored. */
const MAX_COOKIE_CHARACTERS = 4096;

type Address = Pick<Outbound, 'origin' | 'path'>;

const urlOf = ({ origin, path }: Address) => origin.origin + path;

/**
 * A visitor's cookies during one call. tough-cookie says which may be set and which belong with a request. Beyond
 * its rules a cookie keeps to its port, since another port is often another service.
 */
export class Jar {
  /** What the call's replies have set or deleted. */
  readonly changes: StoredCookie[] = [];

  constructor(private readonly kept: StoredCookie[] = []) {}

  readonly for = (address: Address): StoredCookie[] => {
    const store = new MemoryCookieStore();
    const stored = new Map<Cookie, StoredCookie>();
    for (const one of withCookies(this.kept, this.changes)) {
      if (one.port !== address.origin.port || !isAlive(one)) continue;
      const { key, domain, hostOnly, path, secure } = one;
      const cookie = new Cookie({ key, domain, hostOnly, path, secure });
      stored.set(cookie, one);
      store.putCookie(cookie, () => undefined);
    }
    return new CookieJar(store)
      .getCookiesSync(urlOf(address), { sort: true })
      .flatMap((cookie) => stored.get(cookie) ?? []);
  };

  take(address: Address, headers: ReplyHeaders = {}): void {
    for (const line of [headers['set-cookie'] ?? []].flat()) {
      const cookie = new CookieJar().setCookieSync(line, urlOf(address), { ignoreError: true });
      if (!cookie?.domain || cookie.key.length + cookie.value.length > MAX_COOKIE_CHARACTERS) continue;
      const { key, value, domain, secure, httpOnly } = cookie;
      const end = cookie.expiryTime() ?? Infinity;
      const expiresAt = end === Infinity ? undefined : Math.max(end, 0);
      const place = {
        domain,
        hostOnly: !!cookie.hostOnly,
        port: address.origin.port,
        path: cookie.path ?? '/',
      };
      this.changes.push({ key, value, ...place, secure, httpOnly, expiresAt });
    }
  }
}

/** The request with its cookies, after any that the builder has written. */
export function withCookieHeader(request: Outbound, cookies: StoredCookie[]): Outbound {
  if (!cookies.length) return request;
  const pairs = [request.headers.cookie ?? [], cookies.map(({ key, value }) => `${key}=${value}`)].flat();
  return { ...request, headers: { ...request.headers, cookie: pairs.join('; ') } };
}

/** Cookies as a builder pastes them, for a Test at this origin. */
export function sampleCookies(header: string, origin: URL): StoredCookie[] {
  const jar = new Jar();
  const pairs = header.replace(/^\s*cookie:/i, '').split(';');
  jar.take({ origin, path: '/' }, { 'set-cookie': pairs.map((pair) => pair.trim()) });
  return jar.changes;
}
