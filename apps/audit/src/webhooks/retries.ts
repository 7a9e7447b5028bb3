import type { WebhookDelivery } from '@wakil/contracts';
import type { Reason } from '@wakil/phrases';
import type { WebhookRow } from './webhook.entity';

const HOUR_MS = 3_600_000;
const FIRST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 6 * HOUR_MS;
const GONE = 410;
/** With these, `Retry-After` speaks of the receiver and not of one event. */
const OVERLOADED = [429, 503];

/** After this many failures in a row the receiver counts as down, and is only probed. */
const DOWN_AFTER = 50;
/** A probe sends this many new events, and as many retries. New ones too, or a few refused events would block the rest. */
export const PROBE_SIZE = 8;
const LONGEST_PROBE_WAIT_MS = 30_000;
const DISABLE_AFTER_MS = 72 * HOUR_MS;

/** What came of one request. */
export interface Attempt {
  durationMs: number;
  httpStatus?: number;
  /** Absent if it was delivered. */
  error?: Reason;
  retryAfterMs?: number;
}

export type Health = Pick<WebhookRow, 'status' | 'failures' | 'failingSince' | 'heldUntil'>;

/** The wait that the receiver asked for, within reason. */
const askedWait = ({ retryAfterMs = 0 }: Attempt) => Math.min(retryAfterMs, LONGEST_WAIT_MS);

/** Where a delivery stands after an attempt. `tries` counts that attempt too. */
export function deliveryAfter(
  attempt: Attempt,
  tries: number,
  maxTries: number,
): { status: WebhookDelivery['status']; waitMs?: number } {
  if (!attempt.error) return { status: 'delivered' };
  if (attempt.httpStatus === GONE || tries >= maxTries) return { status: 'failed' };
  // The jitter spreads out the retries of events that failed together.
  const backoff = Math.min(FIRST_WAIT_MS * 2 ** (tries - 1), LONGEST_WAIT_MS) * (1 + Math.random() / 10);
  return { status: 'pending', waitMs: Math.max(backoff, askedWait(attempt)) };
}

export const isDown = ({ failures }: Health): boolean => failures >= DOWN_AFTER;

/** Whether the receiver has said that it wants nothing more for now. */
export const asksToStop = (attempt: Attempt): boolean =>
  attempt.httpStatus === GONE || (OVERLOADED.includes(attempt.httpStatus ?? 0) && askedWait(attempt) > 0);

/** Where a webhook stands after a round of attempts. One success among them shows that its receiver is up. */
export function healthAfter(before: Health, attempts: Attempt[], now: Date): Health {
  const isUp = attempts.some(({ error }) => !error);
  const failures = isUp ? 0 : before.failures + attempts.length;
  const failingSince = failures ? (before.failingSince ?? now) : null;
  const health = { status: before.status, failures, failingSince, heldUntil: null };
  const failingMs = now.getTime() - (failingSince ?? now).getTime();
  if (
    attempts.some(({ httpStatus }) => httpStatus === GONE) ||
    (isDown(health) && failingMs > DISABLE_AFTER_MS)
  )
    return { ...health, status: 'disabled' };
  const probeWait = isDown(health)
    ? Math.min(Math.max(failingMs / 2, FIRST_WAIT_MS), LONGEST_PROBE_WAIT_MS)
    : 0;
  const wait = Math.max(probeWait, ...attempts.filter(asksToStop).map(askedWait));
  return wait ? { ...health, heldUntil: new Date(now.getTime() + wait) } : health;
}
