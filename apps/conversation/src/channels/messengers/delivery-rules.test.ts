import { awaitsReport, outcomeOf, tokenFor } from './delivery-rules';

const NOW = 1e12;
const reason = { code: 'channel.may_have_arrived' };
const delivery = (status: string, more = {}): any => ({
  status,
  tries: 0,
  triedAt: null,
  token: null,
  inMs: 0,
  ...more,
});
const token = (leftMs: number) => ({ value: 't', until: NOW + leftMs });
const LINE = { hasRetryKeys: true, reportWaitMs: 30_000, now: NOW };
const WHATSAPP = { ...LINE, hasRetryKeys: false };

it('uses a reply token only while there is time to find out what became of it', () => {
  expect(tokenFor(delivery('queued'), token(40_000), NOW)).toEqual(token(40_000));
  expect(tokenFor(delivery('queued'), token(39_999), NOW)).toBeUndefined();
});

it.each(['sending', 'unsure'])('repeats a try that is %s exactly', (status) => {
  expect(tokenFor(delivery(status, { token: token(-1) }), token(60_000), NOW)).toEqual(token(-1));
  expect(tokenFor(delivery(status), token(60_000), NOW)).toBeUndefined();
});

it.each([
  ['on the first try', delivery('queued'), 'queued'],
  ['in time, after a try that may have left', delivery('unsure', { token: token(1) }), 'sent'],
  ['too late to tell', delivery('unsure', { token: token(0) }), 'unknown'],
])('reads a reply token that is refused %s', (_, before, status) => {
  expect(outcomeOf(before, { kind: 'staleToken' }, LINE).status).toBe(status);
});

it('waits for a report where a platform cannot tell a repeat, and as long as a platform asks', () => {
  const after = (verdict, platform) => outcomeOf(delivery('queued'), { reason, ...verdict }, platform);
  expect(after({ kind: 'unknown' }, LINE)).toMatchObject({ status: 'unsure', inMs: 500 });
  expect(after({ kind: 'unknown' }, WHATSAPP)).toMatchObject({ status: 'unsure', inMs: 30_000 });
  expect(after({ kind: 'later', afterMs: 7000 }, WHATSAPP)).toMatchObject({ status: 'queued', inMs: 7000 });
});

it('gives up before a retry key is forgotten, and keeps the doubt of an earlier try', () => {
  const old = (status: string) => delivery(status, { triedAt: NOW - 23.5 * 3_600_000 });
  expect(outcomeOf(old('queued'), { kind: 'later', reason } as any, LINE).status).toBe('failed');
  expect(outcomeOf(old('unsure'), { kind: 'later', reason } as any, LINE).status).toBe('unknown');
});

it.each([
  ['a try that a crash cut off', delivery('sending'), 1e6, true],
  ['a wait that ran out while Wakil listened', delivery('unsure', { inMs: -300 }), 1e6, false],
  ['a wait that began before this start', delivery('unsure'), 4000, true],
  ['a wait that ran out during an outage', delivery('unsure', { inMs: -60_000 }), 1e6, true],
  ['a message that has not left', delivery('queued', { inMs: -60_000 }), 4000, false],
])('knows whether to wait for a report after %s', (_, one, uptimeMs, waits) => {
  expect(awaitsReport(one, { reportWaitMs: 30_000, uptimeMs })).toBe(waits);
});
