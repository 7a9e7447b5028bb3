import { loggedIn, loggedOut, overdue, runOf, situationOf, targetOf, withYes } from '../testing/runs';
import { nextStep } from './next-step';

const FIRST = { isShared: false, hasRefreshed: false, refreshMs: 1000 };
const REFRESHED = { ...FIRST, hasRefreshed: true };
const { login } = loggedIn();

const assessed = (run, visitor, attempt = FIRST) =>
  nextStep({ kind: 'assessed', run, situation: situationOf(run, visitor) }, attempt);
const found = (run, isSentHere = false) => nextStep({ kind: 'found', run, isSentHere }, FIRST);
const answered = (run, outcome, attempt = FIRST) =>
  nextStep({ kind: 'answered', run, target: targetOf(run.data.actionId), login, outcome }, attempt);

const card = () => assessed(runOf('transfer'), loggedIn()).run;
const claim = () => assessed(withYes(card()), loggedIn());
const UNAUTHORIZED = { status: 'error', httpStatus: 401 };

describe('before a request', () => {
  it('sends a new read with no claim, unless others know its id', () => {
    expect(assessed(runOf('rates'), undefined).kind).toBe('send');
    expect(assessed(runOf('rates'), undefined, { ...FIRST, isShared: true }).kind).toBe('save');
  });

  it.each([undefined, { enabled: false }])(
    'leaves a new read to the log alone under a policy too, with confirm %j',
    (confirm) => {
      const run = { ...runOf('rates'), isUnshared: true };
      const target = targetOf('rates');
      const situation = situationOf(run, undefined, {
        target: { ...target, policy: { action: { ...target.action, confirm } } },
        evaluation: { judgement: { shares: [] }, checks: {} },
      });
      expect(nextStep({ kind: 'assessed', run, situation }, FIRST)).toMatchObject({
        kind: 'send',
        run: { isUnshared: true },
      });
    },
  );

  it('sends a write only once its claim is on record', () => {
    const { kind, run, onceSaved } = claim();
    expect([kind, run.data.status, run.internal.mayHaveWritten]).toEqual(['save', 'running', true]);
    expect(nextStep({ kind: 'saved', run, onceSaved }, FIRST)).toMatchObject({ kind: 'send', run, login });
    expect(nextStep({ kind: 'overtaken', run }, FIRST).kind).toBe('follow');
  });

  it('refreshes a stale token first, but only once', () => {
    const stale = loggedIn({ isStale: true });
    expect(assessed(runOf('balance'), stale).kind).toBe('refresh');
    expect(assessed(runOf('balance'), stale, REFRESHED).kind).toBe('send');
  });

  it('ends the run when the token cannot be refreshed', () => {
    const { kind, run } = nextStep({ kind: 'notRefreshed', run: card(), reason: 'timeout' }, FIRST);
    expect([kind, run.data.errorCode, run.data.outcomeUnknown]).toEqual([
      'save',
      'refresh_failed',
      undefined,
    ]);
  });
});

describe('a wait', () => {
  it('is not saved again while nothing has changed, so its card stays valid', () => {
    const run = card();
    expect(assessed(run, loggedIn())).toEqual({ kind: 'stop', run });
    expect(assessed(run, loggedIn({ id: 'second' })).kind).toBe('save');
  });

  it('is checked once more after it is saved, if the session ends it', () => {
    expect(nextStep({ kind: 'saved', run: assessed(runOf('balance'), loggedOut).run }, FIRST).kind).toBe(
      'askSession',
    );
    expect(nextStep({ kind: 'saved', run: card() }, FIRST).kind).toBe('stop');
  });

  it.each([
    ['apply', 'expired'],
    ['open_form', 'page_timeout'],
  ])('for %s ends as %s, with nothing sent', (actionId, code) => {
    const { data } = found(overdue(assessed(runOf(actionId), loggedOut).run)).run;
    expect([data.status, data.errorCode, data.outcomeUnknown]).toEqual(['timeout', code, undefined]);
  });
});

describe('a run that is being sent', () => {
  it('is followed while its lease lasts, or its sender is in this process', () => {
    expect(found(claim().run).kind).toBe('follow');
    expect(found(overdue(claim().run), true).kind).toBe('follow');
  });

  it('is never sent again after its sender died: a write has an unknown outcome', () => {
    expect(found(overdue(claim().run))).toMatchObject({
      kind: 'save',
      run: { data: { status: 'error', errorCode: 'interrupted', outcomeUnknown: true } },
    });
  });
});

describe('after an answer', () => {
  it('records the outcome', () => {
    const outcome = { status: 'completed', httpStatus: 200, result: 1 };
    expect(answered(claim().run, outcome)).toMatchObject({ kind: 'finish', ending: outcome });
  });

  it('records that a write was turned away, refreshes, and asks for a new yes', () => {
    const { kind, run, onceSaved } = answered(claim().run, UNAUTHORIZED);
    expect([kind, onceSaved.kind]).toEqual(['save', 'refresh']);
    expect(found(overdue(run)).run.data.outcomeUnknown).toBeUndefined();
    expect(assessed(run, loggedIn(), REFRESHED).run.data.waitingFor).toBe('confirmation');
  });

  it('refreshes for a new read without saving it', () => {
    expect(answered(runOf('balance'), UNAUTHORIZED).kind).toBe('refresh');
  });

  it('gives up on a token that was just refreshed', () => {
    expect(answered(runOf('balance'), UNAUTHORIZED, REFRESHED).ending.error.code).toBe('token_rejected');
  });

  it('does not take a 5xx for a stale token', () => {
    const outcome = { status: 'error', httpStatus: 502, outcomeUnknown: true };
    expect(answered(claim().run, outcome)).toMatchObject({
      kind: 'finish',
      ending: { outcomeUnknown: true },
    });
  });
});
