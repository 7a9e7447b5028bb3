import type { Json, JsonObject } from '@wakil/json';
import { decodeJwt } from 'jose';
import type { Token } from './session-state';

const MAX_LEAD_MS = 60_000;
/** However short a token's life, an idle visitor's is not refreshed more often. */
const MIN_REST_MS = 1000;
/** The last instant that a Date holds. */
const LAST_MS = 8.64e15;

function readInstant(value: Json | undefined, now: number): number | undefined {
  const text = typeof value === 'string' || typeof value === 'number' ? String(value).trim() : '';
  if (/^-?\d+(\.\d+)?$/.test(text)) {
    // 1e9 seconds is 31 years from now, or the year 2001; 1e11 is the year 5138 in seconds, and 1973 in milliseconds.
    const number = Number(text);
    return number < 1e9 ? now + number * 1000 : number < 1e11 ? number * 1000 : number;
  }
  // Without a zone it would be read in the server's own.
  const instant = Date.parse(
    /\d:\d\d(\.\d+)?$/.test(text) && !/[+-]\d\d:\d\d$/.test(text) ? `${text}Z` : text,
  );
  return Number.isNaN(instant) ? undefined : instant;
}

function jwtExpiry(value: Json): number[] {
  try {
    const { exp } = decodeJwt(value as string);
    return typeof exp === 'number' ? [exp * 1000] : [];
  } catch {
    return [];
  }
}

/** Like `expires_in`, `expiresAt`, `token_expiry` or `expired_at`. A refresh token's or a card's is another matter. */
export const namesExpiry = (field: string): boolean =>
  /^((access_?)?token_?)?expir(e[sd]?_?(in|at)|es|y)$/i.test(field);

/** When the token in these context fields expires: by a field that says so, or else by the soonest JWT among them. */
export function expiryIn(fields: JsonObject, now: number): number | undefined {
  const tokens = Object.entries(fields).filter(([name]) => !/refresh|challenge/i.test(name));
  const said = fields.expired_at ?? Object.entries(fields).find(([name]) => namesExpiry(name))?.[1];
  const instant = readInstant(said, now) ?? Math.min(...tokens.flatMap(([, value]) => jwtExpiry(value)));
  return instant < LAST_MS ? Math.round(instant) : undefined;
}

/** A token is refreshed a minute ahead, or a quarter of its life if that is less. */
export function tokenEnding(expiresAt: number | undefined, now: number): Token {
  if (expiresAt === undefined) return {};
  const lifeMs = expiresAt - now;
  return {
    expiresAt,
    lifeMs,
    refreshAt: Math.max(expiresAt - Math.min(MAX_LEAD_MS, lifeMs / 4), now + MIN_REST_MS),
  };
}

/** The token after a refresh. If the reply gives no usable expiry, it is taken to live as long as the last. */
export function refreshedToken(fields: JsonObject, { lifeMs = 0 }: Token = {}, now: number): Token {
  const expiresAt = expiryIn(fields, now) ?? now + lifeMs;
  return tokenEnding(expiresAt > now ? expiresAt : undefined, now);
}
