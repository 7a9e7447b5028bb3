import { CHECKS, judge } from './checks';

const transfer = { ref: 'a', user: 'ani', amount: 5 };
const arrival = { ...transfer, at: 20, runId: 'r', booked: true };
const step = (revision: number, status: string, more = {}) => ({ id: 'r', revision, status, ...more });
const before = [step(1, 'waiting'), step(2, 'running')];
const outage = { name: 'x', at: 100, backAt: 200, recoveryMs: 5, boundMs: 10, sparesPublicRuns: true };
const kept = {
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
const broken = (change: object) =>
  judge({ ...kept, ...change } as any).flatMap(({ promise, breaches }) => (breaches.length ? promise : []));
const twoYeses = [...kept.yeses, { ...transfer, at: 15 }];
const lostAt = (at: number, cutsRefreshes = true) => ({
  logouts: [{ user: 'ani', lostRefresh: { at, hungUp: false } }],
  outages: [{ ...outage, cutsRefreshes }],
});

const BREACHES: Record<keyof typeof CHECKS, object[]> = {
  'no write arrived twice': [{ arrivals: [arrival, arrival], yeses: twoYeses }],
  'no write arrived unconfirmed': [
    { yeses: [] },
    { yeses: [{ ...transfer, at: 21 }] },
    { arrivals: [{ ...arrival, amount: 6 }] },
    { arrivals: [{ ...arrival, user: 'budi' }] },
    { arrivals: [{ ...arrival, booked: false }, arrival] },
  ],
  'every write that arrived is on record as completed or unknown': [
    { log: [...before, step(3, 'error')] },
    { arrivals: [{ ...arrival, runId: 'other' }] },
    { answers: [step(2, 'error')], log: [step(2, 'error'), step(3, 'completed')] },
  ],
  'every acknowledged run is in the log once': [
    { log: kept.log.slice(1) },
    { log: [...kept.log, step(2, 'running')] },
    { answers: [step(2, 'completed')] },
  ],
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
  'the load was enough': [{ answers: [] }, { arrivals: [] }, { refreshes: 0 }],
};

describe('the checker', () => {
  it.each([
    ['a clean trial', {}],
    ['an unknown outcome', { log: [...before, step(3, 'error', { outcomeUnknown: true })] }],
    [
      'a refused write with a new yes',
      { arrivals: [{ ...arrival, booked: false }, arrival], yeses: twoYeses },
    ],
    ['a logout after a refresh that a kill cut off', lostAt(95)],
  ])('accepts %s', (_, change) => expect(broken(change)).toEqual([]));

  it.each(Object.keys(CHECKS))('can fail "%s", and that alone', (promise) => {
    expect(BREACHES[promise].map(broken)).toEqual(BREACHES[promise].map(() => [promise]));
  });
});
