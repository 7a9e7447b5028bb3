import '../language/testing/in-japanese';
import { phrases } from '../language/language';
import { changedLines, linesOf } from './changed-lines';

const { general, request, clauses, conditions, channels } = phrases;

it('spells out a whole action, with its texts as they were typed', () => {
  const action = { private: true, request: { body: '{\n"a": 1}' }, args: [{ name: 'a', type: 'string' }] };
  expect(linesOf(action, 'actions[a]')).toEqual([
    `${general.private}: ${clauses.yes}`,
    `${request.title}:`,
    `  ${request.body}:`,
    '    {',
    '    "a": 1}',
    `${general.arguments}:`,
    `  • ${general.name}: a`,
    `    ${general.type}: ${general.text}`,
  ]);
});

it.each([
  ['actions[a].success[0]', { equals: true }, [`${conditions.equals}: true`]],
  ['actions[a].success[0].equals', false, ['false']],
  ['flow.nodes[a].args', { type: 'string', position: true }, ['type: string', 'position: true']],
  ['channels[0]', { type: 'line', secret: 'A' }, [`${general.type}: LINE`, `${channels.channelSecret}: A`]],
  [
    'channels[0]',
    { type: 'whatsapp', secret: 'A' },
    [`${general.type}: WhatsApp`, `${channels.appSecret}: A`],
  ],
])("names the settings at %s, and keeps the builder's own values", (path, value, lines) =>
  expect(linesOf(value, path)).toEqual(lines),
);

it.each([
  ['abc', 'axc', ['a', 'b', 'x', 'c']],
  ['aa', 'aaa', ['aa', '', 'a', '']],
  ['ab', '', ['', 'ab', '', '']],
])('sets apart what changed from %j to %j', (before, after, parts) => {
  expect(Object.values(changedLines([...before], [...after])).map((lines) => lines.join(''))).toEqual(parts);
});
