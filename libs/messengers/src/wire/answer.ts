import type { PlatformAnswer } from '../platform';
import { cut } from '../text/split';

export const isSuccess = ({ status }: PlatformAnswer) => status >= 200 && status < 300;

/** A platform's own words on a failure, short enough to store and to show. */
export const saying = (...parts: (string | undefined)[]): string =>
  cut(
    parts
      .filter(Boolean)
      .join(': ')
      .replace(/[\s\p{Cc}]+/gu, ' '),
    300,
  );

export function retryAfter({ headers }: PlatformAnswer): { afterMs?: number } {
  const seconds = Number(headers['retry-after']);
  return seconds > 0 ? { afterMs: Math.min(seconds, 3600) * 1000 } : {};
}

export const urlAt = (apiUrl: string, path: string) => `${apiUrl.replace(/\/+$/, '')}/${path}`;
