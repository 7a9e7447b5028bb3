// When a message is sent again, so that it is neither lost nor said twice.
import type { Platform, Verdict } from '@wakil/messengers';
import { because, type Reason } from '@wakil/phrases';
import { backoffMs, type Chat, type OpenDelivery, type ReplyToken, type WaitingArrival } from './work';

/** LINE promises to take a reply token for this long. */
const TOKEN_MS = 60_000;
/** A token is used only while this much of that is left, which is the time to find out what became of an unanswered try. */
const TOKEN_MARGIN_MS = 40_000;
const MAX_WAIT_MS = 5 * 60_000;
const OVERDUE_MS = 5000;
/** LINE forgets a retry key after 24 hours. */
const GIVE_UP_MS = 23 * 3_600_000;

export type Outcome =
  | { status: 'sent' }
  | { status: 'queued' | 'unsure'; inMs: number; reason?: Reason }
  | { status: 'failed' | 'unknown'; reason: Reason };

export const replyTokenOf = ({ replyToken, time }: WaitingArrival): ReplyToken | undefined =>
  replyToken ? { value: replyToken, until: time + TOKEN_MS } : undefined;

const mayHaveLeft = ({ status }: OpenDelivery) => status === 'sending' || status === 'unsure';

/** A try that may have left is repeated exactly, so that the platform can tell. Otherwise a fresh token is used. */
export function tokenFor(
  delivery: OpenDelivery,
  fresh: ReplyToken | undefined,
  now: number,
): ReplyToken | undefined {
  if (mayHaveLeft(delivery)) return delivery.token ?? undefined;
  return fresh && fresh.until - now >= TOKEN_MARGIN_MS ? fresh : undefined;
}

/**
 * A platform with no retry keys reports on each message that it took, and only its silence allows another try. Silence
 * counts only while Wakil listened: not before its start, and not if it was too far gone to see the wait end.
 */
export function awaitsReport(
  { status, inMs }: OpenDelivery,
  { reportWaitMs, uptimeMs }: { reportWaitMs: number; uptimeMs: number },
): boolean {
  return status === 'sending' || (status === 'unsure' && (uptimeMs < reportWaitMs || inMs < -OVERDUE_MS));
}

export const isWindowClosed = ({ isClosed, wroteAt }: Chat, { windowMs }: Platform, now: number): boolean =>
  isClosed || now - wroteAt.getTime() > (windowMs ?? Infinity);

/** `delivery` is as it was before the try. */
export function outcomeOf(
  delivery: OpenDelivery,
  verdict: Exclude<Verdict, { kind: 'closed' }>,
  { hasRetryKeys, reportWaitMs, now }: { hasRetryKeys: boolean; reportWaitMs: number; now: number },
): Outcome {
  if (verdict.kind === 'sent') return { status: 'sent' };
  if (verdict.kind === 'failed') return { status: 'failed', reason: verdict.reason };
  if (verdict.kind === 'staleToken') {
    if (!mayHaveLeft(delivery)) return { status: 'queued', inMs: 0 };
    // A token that is refused before its time was used by the earlier try.
    if (now < (delivery.token?.until ?? 0)) return { status: 'sent' };
    return { status: 'unknown', reason: because('channel.may_have_arrived') };
  }
  const { reason } = verdict;
  const isUnsure = verdict.kind === 'unknown' || mayHaveLeft(delivery);
  if (now - (delivery.triedAt ?? now) > GIVE_UP_MS)
    return { status: isUnsure ? 'unknown' : 'failed', reason };
  const asked = verdict.kind === 'later' ? (verdict.afterMs ?? 0) : hasRetryKeys ? 0 : reportWaitMs;
  const inMs = Math.max(asked, backoffMs(delivery.tries + 1, MAX_WAIT_MS));
  return { status: isUnsure ? 'unsure' : 'queued', inMs, reason };
}
