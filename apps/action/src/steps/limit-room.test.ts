import { periodsOf, refusalsOf } from './limit-room';

const DAY = 86_400_000;
const share = (amount: string, atMost: string, key = 'a', perMs = DAY): any => ({
  key,
  amount,
  atMost,
  perMs,
  refusal: { message: `over ${atMost}`, decision: { values: {} } },
});
const claims = (...lists: any[][]) => lists.map((shares, n) => ({ runId: `run${n}`, shares }));
const usage = (used: string, held = null, key = 'a', perMs = DAY) => ({ key, perMs, used, held });
const usedSoFar = (refusals) => refusals.map((refusal) => refusal?.decision.values['(used so far)']);

it('gives room in turn, exactly, and a refused run takes none', () => {
  const all = claims(
    [share('0.1', '0.3')],
    [share('0.2', '0.3')],
    [share('0.1', '0.3')],
    [share('0.1', '0.3')],
  );
  expect(usedSoFar(refusalsOf(all, [usage('0.1')], true))).toEqual([undefined, 0.2, undefined, 0.3]);
  expect(usedSoFar(refusalsOf(all, [usage('0.1')], false))).toEqual([
    undefined,
    undefined,
    undefined,
    undefined,
  ]);
});

it("does not count a run's own share against it, or twice against others", () => {
  const all = claims([share('6', '10')], [share('4', '10')], [share('1', '10')]);
  expect(usedSoFar(refusalsOf(all, [usage('6', { run0: '6' })], true))).toEqual([undefined, undefined, 10]);
});

it('does not hand on the room that a run is only about to give back', () => {
  const all = claims([share('1', '10')], [share('5', '10')]);
  expect(usedSoFar(refusalsOf(all, [usage('6', { run0: '6' })], true))).toEqual([undefined, 6]);
});

it('takes from every period of a key once, and from no limit when another refuses', () => {
  const both = [share('1', '2'), share('1', '9', 'a', 7 * DAY)];
  const all = claims([...both, share('1', '0', 'b')], both, both, both);
  expect(periodsOf(all)).toHaveLength(3);
  const usages = [usage('0'), usage('7', null, 'a', 7 * DAY), usage('0', null, 'b')];
  expect(refusalsOf(all, usages, true).map((refusal) => refusal?.message)).toEqual([
    'over 0',
    undefined,
    undefined,
    'over 2',
  ]);
});
