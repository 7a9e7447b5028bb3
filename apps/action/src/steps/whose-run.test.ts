import { loggedOut, runOf, VISITOR } from '../testing/runs';
import { requireMayEnd } from './waits';
import { mayStartDirectly } from './who-may-start';
import { isCallers, isLockedAway } from './whose-run';

const key = (role, grants = []) => ({ kind: 'key', id: 'key', role, grants });

it('shows a run to its session, the key that started it and an admin, and to nobody else', () => {
  const run = runOf('rates');
  const callers = [VISITOR, key('admin'), { ...VISITOR, id: 'other' }, key('runner')];
  expect(callers.map((caller) => isCallers(run, caller))).toEqual([true, true, false, false]);
  expect(isCallers({ data: { ...run.data, startedBy: 'key:key' } }, key('runner'))).toBe(true);
});

it("hides the runs that began before the visitor's token died", () => {
  const visitor = { ...loggedOut, locked: { since: '2027-01-02T10:00:00.000Z' } };
  const startedAt = (time) => ({ data: { startedAt: `2027-01-02T${time}:00.000Z` } });
  expect(isLockedAway(startedAt('09:59'), visitor)).toBe(true);
  expect(isLockedAway(startedAt('10:01'), visitor)).toBe(false);
});

it('keeps a session token from going round a flow', () => {
  expect(mayStartDirectly(VISITOR, { flow: {} }, {})).toBe(false);
  expect(mayStartDirectly(VISITOR, { flow: {} }, { direct: true })).toBe(true);
  expect(mayStartDirectly(VISITOR, {}, {})).toBe(true);
  expect(mayStartDirectly(key('runner'), { flow: {} }, {})).toBe(true);
});

it('lets a key confirm only with the grant', () => {
  const confirmAs = (caller) => () => requireMayEnd('confirmation', runOf('apply'), caller);
  expect(confirmAs(key('runner'))).toThrow('needs the grant "confirm"');
  expect(confirmAs(key('runner', ['confirm']))).not.toThrow();
  expect(confirmAs(VISITOR)).not.toThrow();
});
