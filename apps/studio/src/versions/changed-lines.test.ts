import { changedLines, linesOf } from './changed-lines';

const wording = { nameOf: (key: string) => key.toUpperCase(), yes: 'Yes', no: 'No' };

it('spells out a whole action, with its texts as they were typed', () => {
  const action = { private: true, request: { body: '{\n"a": 1}' }, args: [{ name: 'a', type: 'string' }] };
  expect(linesOf(action, '', wording)).toEqual([
    'PRIVATE: Yes',
    'REQUEST:',
    '  BODY:',
    '    {',
    '    "a": 1}',
    'ARGS:',
    '  • NAME: a',
    '    TYPE: string',
  ]);
});

it.each([
  ['abc', 'axc', ['a', 'b', 'x', 'c']],
  ['aa', 'aaa', ['aa', '', 'a', '']],
  ['ab', '', ['', 'ab', '', '']],
])('sets apart what changed from %j to %j', (before, after, parts) => {
  expect(Object.values(changedLines([...before], [...after])).map((lines) => lines.join(''))).toEqual(parts);
});
