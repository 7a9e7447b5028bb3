import '../language/testing/in-japanese';
import { merge } from './merge';

const [a, b, c] = ['a', 'b', 'c'].map((id) => ({ id, name: id }));

it.each([
  [
    'different fields',
    { name: 'x' },
    { name: 'y' },
    { name: 'x', language: 'id' },
    { name: 'y', language: 'id' },
    [],
  ],
  ['a first action each', {}, { actions: [a] }, { actions: [b] }, { actions: [a, b] }, []],
  [
    'a deletion and an addition',
    { actions: [a, b] },
    { actions: [b] },
    { actions: [a, b, c] },
    { actions: [b, c] },
    [],
  ],
  ['the last action deleted and one added', { actions: [a] }, {}, { actions: [a, b] }, { actions: [b] }, []],
  [
    'one field',
    { actions: [a] },
    { actions: [{ ...a, name: 'mine' }] },
    { actions: [{ ...a, name: 'theirs', private: true }] },
    { actions: [{ ...a, name: 'mine', private: true }] },
    ['actions[a].name'],
  ],
  [
    'an edit and a deletion',
    { actions: [a, b] },
    { actions: [b] },
    { actions: [{ ...a, name: 'z' }, b] },
    { actions: [b] },
    ['actions[a]'],
  ],
  ['a plain list', { hosts: ['a'] }, { hosts: ['b'] }, { hosts: ['c'] }, { hosts: ['b'] }, ['hosts']],
])('merges changes to %s', (_, base, mine, theirs, merged, clashes) => {
  expect(merge<object>(base, mine, theirs)).toEqual({ merged, clashes });
});
