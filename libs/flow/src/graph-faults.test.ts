import fc from 'fast-check';
import { graphFaults } from './graph-faults';
import { fill, filledText, fillValue } from './templates';

const locale = { language: 'en', timeZone: 'UTC' } as const;

const faultsOf = (...nodes: any[]) =>
  graphFaults({ start: nodes[0].id, nodes }, ['name']).map(({ path, message }) => `${path} ${message}`);
const question = { id: 'q', type: 'question', next: 'a' };
const say = (text: string, more = {}) => ({ id: 'say', type: 'message', text, ...more });
const action = { id: 'a', type: 'action', action: 'x', next: 'say' };

describe('a flow', () => {
  it.each(['{{q.text}}', '{{a.result.items[0].name}}', '{{context.name}}', '{{visitor.loggedIn}}'])(
    'may use %s',
    (text) => expect(faultsOf(question, action, say(text))).toEqual([]),
  );

  it.each([
    ['{{context.token}}', 'context.visible'],
    ['{{secrets.KEY}}', 'no node "secrets"'],
    ['{{q.txt}}', 'the outputs of "q" are: text'],
  ])('may not use %s', (text, reason) =>
    expect(faultsOf(question, action, say(text))).toEqual([expect.stringContaining(reason)]),
  );

  it.each(['onPending', 'onCancel'])('has no result after %s', (branch) =>
    expect(faultsOf(question, { ...action, [branch]: 'say' }, say('{{a.result}}'))).toEqual([
      expect.stringContaining('not set on every path'),
    ]),
  );

  it('loses the variables of a visitor who logged out', () =>
    expect(faultsOf(question, { id: 'a', type: 'logout', next: 'say' }, say('{{q.text}}'))).toEqual([
      expect.stringContaining('not set on every path'),
    ]));

  it('has a fault on just the nodes of a loop that never waits', () =>
    expect(faultsOf(question, action, say('Hi', { next: 'say' }))).toEqual([
      expect.stringMatching(/^nodes\[2\].id .*never waits/),
    ]));

  it('keeps variables out of instructions', () =>
    expect(
      faultsOf(question, {
        id: 'a',
        type: 'assistant',
        input: 'x',
        actions: ['x'],
        instructions: '{{q.text}}',
      }),
    ).toEqual([expect.stringContaining('nodes[1].instructions')]));
});

it('fills any value once, and keeps its type where it stands alone', () =>
  fc.assert(
    fc.property(
      fc.string({ unit: fc.constantFrom('{{', '}}', 'q.text', '$&', '"', 'a') }),
      fc.jsonValue(),
      (text, value: any) => {
        expect(filledText(fill('<{{q.text}}>', () => text, locale))).toBe(`<${text}>`);
        expect(fillValue({ list: ['{{ q.text }}'] }, () => value, locale)).toEqual({ list: [value] });
      },
    ),
    { seed: 1 },
  ));
