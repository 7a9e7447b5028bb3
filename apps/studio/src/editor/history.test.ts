import { type History, travel, withChange } from './history';

/** Each change is the value before it, its field and its time. */
const historyOf = (...changes: [string, string, number][]) =>
  changes.reduce<History<string>>(
    (history, [value, path, time]) => withChange(history, { value, address: `/${path}` }, { path, time }),
    { undo: [], redo: [] },
  );

it('joins a burst of typing, and parts it at a pause or another field', () => {
  const { undo } = historyOf(['', 'name', 0], ['a', 'name', 100], ['ab', 'name', 2000], ['abc', 'url', 2001]);
  expect(undo.map(({ value }) => value)).toEqual(['', 'ab', 'abc']);
});

it('goes back and forth by the screen of each change', () => {
  const undone = travel(historyOf(['first', 'name', 0], ['second', 'url', 1]), 'undo', 'third')!;
  expect(undone.step).toEqual({ value: 'second', address: '/url' });
  const redone = travel(undone.history, 'redo', 'second')!;
  expect(redone.step).toEqual({ value: 'third', address: '/url' });
  expect(travel(redone.history, 'redo', 'third')).toBeUndefined();
});

it('starts a new step after an undo, and has nothing left to redo', () => {
  const { history } = travel(historyOf(['first', 'name', 0]), 'undo', 'second')!;
  const step = { value: 'first', address: '/name' };
  expect(withChange(history, step, { path: 'name', time: 1 })).toMatchObject({ undo: [step], redo: [] });
});
