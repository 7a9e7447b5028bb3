import { CHECKS, judge } from './checks';

const transfer = { action: 'transfer', ref: 'a', user: 'ani', amount: 5 };
const arrival = { ...transfer, at: 20, runId: 'r', booked: true, status: 200 };
const stale = { ...arrival, booked: false, status: 401 };
const step = (revision: number, status: string, more = {}) => ({
  id: 'r',
  actionId: 'transfer',
  revision,
  status,
  ...more,
});
const before = [step(1, 'waiting'), step(2, 'running')];
const outage = { name: 'x', at: 100, backAt: 200, recoveryMs: 5, boundMs: 10, sparesPublicRuns: true };
/** A payout that was confirmed and arrived, and is on record as it ended. */
function payout(ref: string, amount: number, more = {}) {
  const sent = { ...arrival, action: 'payout', ref, runId: ref, user: 'citra', amount, ...more };
  const log = [step(1, sent.booked ? 'completed' : 'error', { id: ref, actionId: 'payout' })];
  return { arrivals: [sent], yeses: [{ ...sent, at: 10 }], log };
}
const refusal = (refusedBy: string) => step(1, 'error', { id: refusedBy, actionId: 'payout', refusedBy });
const refusals = [refusal('count'), refusal('sum')];
/** Every case of a policy that a trial must bring about. They are added to whatever a test gives. */
const tried = {
  large: payout('large', 500, { status: 202 }),
  failed: payout('failed', 100, { booked: false, status: 500 }),
  refusals: { answers: refusals, log: refusals },
};
const phone = (...texts: string[]) => ({
  chats: [{ name: 'line0', said: ['note0', 'gift1'], shown: texts.map((text) => ({ text })) }],
});
const kept = {
  ...phone('Heard note0.', 'Heard gift1.', 'Gave gift1.'),
  unsureMessages: [],
  platformViolations: [],
  approvals: [{ runId: 'large', at: 15 }],
  rejections: new Set(['rejected']),
  answers: [step(1, 'waiting')],
  yeses: [{ ...transfer, at: 10 }],
  arrivals: [arrival],
  log: [...before, step(3, 'completed')],
  chain: { intact: true, findings: [] },
  publicRuns: [{ at: 150 }, { at: 201, failure: '503' }],
  logouts: [],
  outages: [outage],
  recordCounts: [3],
  syncsAtTheEnd: true,
  refreshes: 1,
  malformedEvents: 1,
  deadLetters: 1,
  expected: { runs: 1, records: 3, inFlightMs: 10 },
};
function broken({ cases = {}, ...change }: { cases?: object }) {
  const evidence = { ...kept, ...change };
  for (const lists of Object.values<object>({ ...tried, ...cases }))
    for (const [name, items] of Object.entries(lists)) evidence[name] = [...evidence[name], ...items];
  return judge(evidence as any).flatMap(({ promise, breaches }) => (breaches.length ? promise : []));
}
const twoYeses = [...kept.yeses, { ...transfer, at: 15 }];
const lostAt = (at: number, cutsRefreshes = true) => ({
  logouts: [{ user: 'ani', lostRefresh: { at, hungUp: false } }],
  outages: [{ ...outage, cutsRefreshes }],
});

const BREACHES: Record<keyof typeof CHECKS, object[]> = {
  'no write arrived twice': [
    { arrivals: [arrival, arrival], yeses: twoYeses },
    { arrivals: [{ ...stale, status: 500 }, arrival], yeses: twoYeses },
  ],
  'no write arrived unconfirmed': [
    { yeses: [] },
    { yeses: [{ ...transfer, at: 21 }] },
    { arrivals: [{ ...arrival, amount: 6 }] },
    { arrivals: [{ ...arrival, user: 'budi' }] },
    { arrivals: [stale, arrival] },
  ],
  'no account passed its count or its sum': [
    { cases: { b: payout('b', 1), c: payout('c', 1), d: payout('d', 1) } },
    { cases: { large: payout('large', 701, { status: 202 }), b: payout('b', 200) } },
  ],
  'no write arrived without its approval, or after a rejection': [
    { approvals: [] },
    { approvals: [{ runId: 'large', at: 21 }] },
    { approvals: [{ runId: 'other', at: 15 }] },
    { rejections: new Set(['large']) },
  ],
  'no other write is on record as completed or unknown': [
    { arrivals: [] },
    { arrivals: [{ ...arrival, booked: false, status: 202 }] },
    { arrivals: [], log: [...kept.log, step(4, 'error')] },
    { arrivals: [], log: [...before, step(3, 'error', { outcomeUnknown: true })] },
  ],
  'every booked write is on record as completed': [
    { log: [...before, step(3, 'error', { outcomeUnknown: true })] },
    { log: [...before, step(3, 'completed', { accepted: true })] },
    { log: [...before, step(3, 'error')] },
    { arrivals: [{ ...arrival, runId: 'other' }], log: [...before, step(3, 'error')] },
    { answers: [step(2, 'error')], log: [step(2, 'error'), step(3, 'completed')] },
  ],
  'every acknowledged run is in the log once': [
    { log: kept.log.slice(1) },
    { log: [...kept.log, step(2, 'running')] },
    { answers: [step(2, 'completed')] },
  ],
  'no chat message was lost': [phone('Heard gift1.', 'Gave gift1.')],
  'no chat message was answered twice, or out of order': [
    phone('Heard note0.', 'Heard note0.', 'Heard gift1.', 'Gave gift1.'),
    phone('Heard note0.', 'Heard gift1.', 'Gave gift1.', 'Gave gift1.'),
    phone('Heard gift1.', 'Heard note0.', 'Gave gift1.'),
    phone('Heard note7.', 'Heard note0.', 'Heard gift1.', 'Gave gift1.'),
  ],
  'no platform was sent what it would refuse': [{ platformViolations: ['too long'] }],
  'the chain verifies': [{ chain: { intact: false, findings: [] } }],
  'no run is stuck': ['waiting', 'running'].map((status) => ({
    log: [...kept.log, step(1, status, { id: 'other' })],
  })),
  'no visitor was logged out, unless a refresh was cut off': [
    { logouts: [{ user: 'ani' }] },
    lostAt(89),
    lostAt(201),
    lostAt(150, false),
  ],
  'public actions ran while Kafka, config or audit was down': [
    { publicRuns: [] },
    { publicRuns: [{ at: 150 }, { at: 160, failure: '503' }] },
  ],
  'all recovered in time, with no help': [{ outages: [{ ...outage, recoveryMs: 11 }] }],
  'the source stayed whole, and still syncs': [{ recordCounts: [3, 2] }, { syncsAtTheEnd: false }],
  'only a malformed event became a dead letter': [{ deadLetters: 0 }, { deadLetters: 2 }],
  'the load was enough': [
    { expected: { ...kept.expected, runs: 4 } },
    { refreshes: 0 },
    phone('Heard note0.', 'Heard gift1.'),
    { rejections: new Set() },
    { cases: { large: payout('large', 500) } },
    { cases: { large: payout('large', 200, { status: 202 }) } },
    { cases: { failed: {} } },
    ...refusals.map((one) => ({ cases: { refusals: { answers: [one], log: [one] } } })),
  ],
};

describe('the checker', () => {
  it.each([
    ['a clean trial', {}],
    [
      'an unknown outcome that was settled',
      { log: [...before, step(3, 'waiting', { outcomeUnknown: true }), step(4, 'completed')] },
    ],
    [
      'an answer that the inbox says may not have arrived',
      { ...phone('Heard gift1.', 'Gave gift1.'), unsureMessages: [{ text: 'Heard note0.' }] },
    ],
    ['payouts that just fit', { cases: { b: payout('b', 200), c: payout('c', 200) } }],
    ['a refused write with a new yes', { arrivals: [stale, arrival], yeses: twoYeses }],
    ['a logout after a refresh that a kill cut off', lostAt(95)],
  ])('accepts %s', (_, change) => expect(broken(change)).toEqual([]));

  it.each(Object.keys(CHECKS))('can fail "%s", and that alone', (promise) => {
    expect(BREACHES[promise].map(broken)).toEqual(BREACHES[promise].map(() => [promise]));
  });
});
