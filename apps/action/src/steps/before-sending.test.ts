import { loggedIn, loggedOut, overdue, runOf, situationOf, withYes } from '../testing/runs';
import { beforeSending } from './before-sending';

const verdictOn = (run, visitor, more = {}) => beforeSending(run, situationOf(run, visitor, more));
const waitOf = (run, visitor, more = {}) => verdictOn(run, visitor, more).next.data.waitingFor;
const card = () => verdictOn(runOf('transfer'), loggedIn()).next;

it.each(['rates', 'subscribe'])('lets %s go at once', (actionId) => {
  expect(verdictOn(runOf(actionId), undefined)).toHaveProperty('ready');
});

it.each([
  ['apply', loggedOut, 'confirmation'],
  ['balance', loggedOut, 'login'],
  ['transfer', loggedOut, 'login'],
  ['transfer', loggedIn(), 'confirmation'],
  ['hours', loggedIn(), 'context'],
  ['open_form', loggedOut, 'page'],
])('makes %s wait (case %#)', (actionId, visitor, wait) => {
  expect(waitOf(runOf(actionId), visitor)).toBe(wait);
});

it('gives a person the limit on waits, and a page its timeout and time to claim', () => {
  jest.useFakeTimers({ now: 0 });
  const dueAts = ['apply', 'open_form'].map((id) => Number(verdictOn(runOf(id), loggedOut).next.dueAt));
  jest.useRealTimers();
  expect(dueAts).toEqual([600_000, 5000]);
});

it('counts a yes only under the login that gave it', () => {
  expect(verdictOn(withYes(card()), loggedIn())).toHaveProperty('ready');
  const { data } = verdictOn(withYes(card()), loggedIn({ id: 'second' })).next;
  expect([data.waitingFor, data.confirmedBy]).toEqual(['confirmation', undefined]);
});

it('sends the context that had been typed when the run first had all of it', () => {
  const { ready } = verdictOn(runOf('hours'), loggedIn({ typed: { branch: 'Bandung' } }));
  const later = verdictOn(ready, loggedIn({ typed: { branch: 'Medan' } }));
  expect(later.ready.internal.typed).toEqual({ branch: 'Bandung' });
});

it.each([
  ['has waited too long', overdue(withYes(card())), loggedIn(), {}, ['timeout', 'expired']],
  ['has no session any more', withYes(card()), null, {}, ['cancelled', 'logged_out']],
  [
    "is an earlier visitor's",
    withYes(card()),
    { ...loggedIn(), stay: '2027' },
    {},
    ['cancelled', 'logged_out'],
  ],
  ['was withdrawn', withYes(card()), loggedIn(), { isWithdrawn: true }, ['error', 'action_stopped']],
  [
    "names another's account",
    runOf('transfer', { from: 'B2' }),
    loggedIn(),
    {},
    ['error', 'invalid_arguments'],
  ],
])('ends a run that %s, and drops its arguments', (_, run, visitor, more, ending) => {
  const { data, internal } = verdictOn(run, visitor, more).next;
  expect([data.status, data.errorCode]).toEqual(ending);
  expect([data.outcomeUnknown, internal.args]).toEqual([undefined, undefined]);
});

it('ends a restored write with an unknown outcome, though it has its yes', () => {
  const restored = { ...withYes(card()), dueAt: new Date(0) };
  expect(verdictOn(restored, loggedIn()).next.data).toMatchObject({
    errorCode: 'interrupted',
    outcomeUnknown: true,
  });
});

it('asks, with a warning, before a conversation repeats a write whose outcome is unknown', () => {
  const run = runOf('subscribe');
  const repeat = { fingerprint: 'same', unknownAt: Date.now() };
  expect(verdictOn(run, loggedOut, { repeat })).toHaveProperty('ready');
  const inChat = { ...run, data: { ...run.data, conversationId: 'chat' } };
  expect(verdictOn(inChat, loggedOut, { repeat }).next.personal.confirmation.warning).toEqual(
    expect.any(String),
  );
});

it("never lets a preview's write go", () => {
  const run = runOf('subscribe');
  const preview = { ...run, internal: { ...run.internal, preview: {} } };
  expect(verdictOn(preview, loggedOut).next.personal.result).toEqual({ mocked: true });
});
