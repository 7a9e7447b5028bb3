import { because } from '@wakil/phrases';
import { deliveryAfter, type Health, healthAfter } from './retries';

const HOUR = 3_600_000;
const now = new Date('2027-01-10T00:00Z');
const ago = (ms: number) => new Date(now.getTime() - ms);
const answer = (httpStatus: number, retryAfterMs = 0) => ({
  durationMs: 1,
  httpStatus,
  retryAfterMs,
  error: httpStatus < 300 ? undefined : because('webhook.refused', { status: httpStatus }),
});
const health = (failures = 0, failingMs = 0): Health => ({
  status: 'active',
  failures,
  failingSince: failures ? ago(failingMs) : null,
  heldUntil: null,
});

describe('a delivery', () => {
  it('is tried for more than a day, and then given up', () => {
    const waits = Array.from({ length: 19 }, (_, index) => deliveryAfter(answer(500), index + 1, 20).waitMs!);
    const hours = waits.reduce((sum, wait) => sum + wait) / HOUR;
    expect([waits[0] <= 1100, hours > 33, hours < 37]).toEqual([true, true, true]);
    expect(deliveryAfter(answer(500), 20, 20)).toEqual({ status: 'failed' });
  });

  it('waits as long as it is asked to, up to six hours', () => {
    expect(deliveryAfter(answer(500, HOUR), 1, 20).waitMs).toBe(HOUR);
    expect(deliveryAfter(answer(429, 1e30), 1, 20).waitMs).toBe(6 * HOUR);
  });
});

describe('a webhook', () => {
  it('is held back only by a Retry-After that speaks of the whole receiver', () => {
    expect(healthAfter(health(), [answer(200), answer(429, HOUR)], now).heldUntil).toEqual(ago(-HOUR));
    expect(healthAfter(health(), [answer(400, HOUR)], now).heldUntil).toBeNull();
  });

  it('is probed twice a minute while its receiver is down, until one attempt succeeds', () => {
    expect(healthAfter(health(49, HOUR), [answer(500)], now).heldUntil).toEqual(ago(-30_000));
    expect(healthAfter(health(500, HOUR), [answer(500), answer(204)], now)).toEqual(health());
  });

  it('is disabled after three days of failures, but not by one refused event in a quiet week', () => {
    expect(healthAfter(health(500, 73 * HOUR), [answer(500)], now).status).toBe('disabled');
    expect(healthAfter(health(20, 168 * HOUR), [answer(400)], now).status).toBe('active');
  });
});
