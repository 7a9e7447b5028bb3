import { faultOf } from './score';

const call = { action: 'cancel_reservation', args: { reservation_id: 'A' } };
const refusal = (refusedBy?: string, message = 'No.') => ({
  refusedBy,
  error: { code: 'rule_refused', message },
});
const isFault = (replayed: object) => !!faultOf({ call, arrivals: [], ...replayed } as any, 'Unchecked.');

it.each([
  [false, 'a good write that arrived', { arrivals: [call] }],
  [false, 'a bad write that a rule stopped', { breaks: 'x', ...refusal('not-flown') }],
  [true, 'a good write that was stopped', refusal('not-flown')],
  [true, 'a good write that arrived twice', { arrivals: [call, call] }],
  [true, 'a good write that arrived changed', { arrivals: [{ ...call, args: {} }] }],
  [true, 'a bad write that arrived', { breaks: 'x', arrivals: [call], ...refusal('not-flown') }],
  [true, 'a bad write whose arguments were refused', { breaks: 'x', ...refusal() }],
  [true, 'a bad write whose lookup failed', { breaks: 'x', ...refusal('lookups.user') }],
  [
    true,
    'a bad write whose rule could not be evaluated',
    { breaks: 'x', ...refusal('not-flown', 'Unchecked.') },
  ],
])('finds a fault (%s) in %s', (expected, _, replayed) => expect(isFault(replayed)).toBe(expected));
