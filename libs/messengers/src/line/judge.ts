import { because } from '@wakil/phrases';
import type { PlatformAnswer, Sending, Verdict } from '../platform';
import { isSuccess, retryAfter, saying } from '../wire/answer';
import { objectIn, objectsIn, textIn } from '../wire/fields';

export function lineFailure(answer: PlatformAnswer): Extract<Verdict, { reason: unknown }> {
  const { status } = answer;
  const { message, details } = objectIn(answer.body);
  const [detail] = objectsIn(details);
  const words = [message, detail?.property, detail?.message].map(textIn);
  const params = { platform: 'LINE', said: saying(`HTTP ${status}`, ...words) };
  if (status === 401) return { kind: 'later', reason: because('platform.token_refused', params) };
  if (status === 429) {
    return /monthly limit/i.test(params.said)
      ? { kind: 'failed', reason: because('platform.quota_used', params) }
      : { kind: 'later', reason: because('platform.rate_limited', params), ...retryAfter(answer) };
  }
  return status >= 500 || status === 408
    ? { kind: 'unknown', reason: because('platform.unclear', params) }
    : { kind: 'failed', reason: because('platform.refused', params) };
}

export function judgeLine(answer: PlatformAnswer, { replyToken }: Sending): Verdict {
  // A 409 says that an earlier push with this retry key was taken.
  if (isSuccess(answer) || (answer.status === 409 && !replyToken)) return { kind: 'sent' };
  const isStale = answer.status === 400 && /reply ?token/i.test(textIn(objectIn(answer.body).message) ?? '');
  return replyToken && isStale ? { kind: 'staleToken' } : lineFailure(answer);
}
