import type { JsonObject } from '@wakil/json';
import { because } from '@wakil/phrases';
import type { PlatformAnswer, Refusal, Verdict } from '../platform';
import { isSuccess, retryAfter, saying } from '../wire/answer';
import { objectIn, objectsIn, textIn } from '../wire/fields';

const platform = 'WhatsApp';

// Meta's error codes. It asks that these be read, and not the HTTP status.
const WINDOW_CLOSED = 131047;
const UNKNOWN_ERROR = 1;
const PAIR_RATE_LIMIT = 131056;
const RATE_LIMITS = [4, 17, 32, 613, 80007, 130429, PAIR_RATE_LIMIT];
const OUTAGES = [2, 131000, 131016, 131057, 133004];
const isAboutToken = (code: number) =>
  [0, 3, 10, 102, 190, 131005].includes(code) || (code >= 200 && code < 300);

/** One person may be sent a message every six seconds, once a burst is used up. */
const PAIR_RATE_MS = 6000;

const wordsOf = ({ code, message, title, error_data: data }: JsonObject) =>
  saying(
    typeof code === 'number' ? `error ${code}` : 'error',
    textIn(message ?? title),
    textIn(objectIn(data).details),
  );

/** For an error in an answer, or in a later status. */
export function refusalOf(error: JsonObject): Refusal {
  const code = typeof error.code === 'number' ? error.code : NaN;
  const params = { platform, said: wordsOf(error) };
  if (code === WINDOW_CLOSED) return { kind: 'closed' };
  if (isAboutToken(code)) return { kind: 'later', reason: because('platform.token_refused', params) };
  if (OUTAGES.includes(code)) return { kind: 'later', reason: because('platform.unavailable', params) };
  if (!RATE_LIMITS.includes(code)) return { kind: 'failed', reason: because('platform.refused', params) };
  const reason = because('platform.rate_limited', params);
  return { kind: 'later', reason, ...(code === PAIR_RATE_LIMIT && { afterMs: PAIR_RATE_MS }) };
}

export function whatsAppFailure(answer: PlatformAnswer): Exclude<Verdict, { kind: 'sent' | 'staleToken' }> {
  const { status } = answer;
  const error = objectIn(objectIn(answer.body).error);
  if (typeof error.code === 'number') {
    const params = { platform, said: wordsOf(error) };
    const refusal = refusalOf(error);
    if (refusal.kind === 'later') return { ...refusal, ...retryAfter(answer) };
    if (refusal.kind === 'closed' || status < 500) return refusal;
    return error.code === UNKNOWN_ERROR
      ? { kind: 'unknown', reason: because('platform.unclear', params) }
      : { kind: 'later', reason: because('platform.unavailable', params) };
  }
  const params = { platform, said: `HTTP ${status}` };
  if (status === 401) return { kind: 'later', reason: because('platform.token_refused', params) };
  if (status === 429)
    return { kind: 'later', reason: because('platform.rate_limited', params), ...retryAfter(answer) };
  return status >= 500 || status === 408 || isSuccess(answer)
    ? { kind: 'unknown', reason: because('platform.unclear', params) }
    : { kind: 'failed', reason: because('platform.refused', params) };
}

export const judgeWhatsApp = (answer: PlatformAnswer): Verdict =>
  isSuccess(answer) && objectsIn(objectIn(answer.body).messages).length > 0
    ? { kind: 'sent' }
    : whatsAppFailure(answer);
