import type { StoredCookie } from '@wakil/contracts';
import { LOGIN_COOKIE } from '@wakil/placeholders';
import { unescape } from 'node:querystring';

const MAX_COOKIES = 50;

const placeOf = ({ port, domain, path, key }: StoredCookie) => JSON.stringify([port, domain, path, key]);

export const isAlive = ({ expiresAt = Infinity }: StoredCookie): boolean => expiresAt > Date.now();

/** The cookies once a reply has set or deleted some. Past the limit, those that were set longest ago go. */
export function withCookies(kept: StoredCookie[] = [], changes: StoredCookie[] = []): StoredCookie[] {
  const all = [...kept, ...changes];
  const lastAt = new Map(all.map((cookie, index) => [placeOf(cookie), index]));
  return all
    .filter((cookie, index) => lastAt.get(placeOf(cookie)) === index && isAlive(cookie))
    .slice(-MAX_COOKIES);
}

/** A language or a currency is also kept in a cookie, and must not be masked wherever a reply has it. */
export const holdsCredential = ({ key, value, httpOnly }: StoredCookie): boolean =>
  ((LOGIN_COOKIE.test(`${key}=`) || /[cx]srf|remember|login/i.test(key)) &&
    !/^(true|false|yes|no|deleted|\d{0,3})$/i.test(value)) ||
  (value.length >= (httpOnly ? 8 : 16) && !/@|%40|^[a-z_]+(\/|%2F)[a-z_]+$/i.test(value));

/** An API may echo a value without its quotes or escapes. */
export const cookieCredentials = (cookies: StoredCookie[] = []): string[] =>
  cookies.filter(holdsCredential).flatMap(({ value }) => [value, unescape(value.replace(/^"|"$/g, ''))]);
