// Each way out of each node type. Every branch leads to a message that says the branch's name and its outputs.
import { NODE_TYPES, typeOf } from '@wakil/nodes';
import { ask, Chat, CONFIRMING, failing, tell } from '../testing/chat';

const branchesOf = (node): [string, any][] =>
  Object.entries(typeOf(node).fields).filter(([, { kind }]) => kind === 'branch');

const HIT = { title: 'Hours', text: 'Nine to five', url: 'https://bank.example/hours' };
const FOUND = { result: { hits: [HIT] } };
const NOTHING = { result: { hits: [] } };
const DOWN = { failure: { code: 'model_failed', message: 'Down' } };

const search = { type: 'search', sources: ['faq'], query: '{{q.text}}' };
const answer = { type: 'answer', input: '{{q.text}}', from: ['find'] };
const assistant = { type: 'assistant', input: '{{q.text}}', actions: ['pay'] };
const question = { type: 'question', text: 'Which?', choices: [{ label: 'Tea' }] };
const condition = { type: 'condition', value: '{{q.text}}' };
const action = { type: 'action', action: 'pay' };
const login = { type: 'login' };

interface Way {
  node: any;
  runs?: object[];
  replies?: (string | object)[];
  /** For a node that waits. */
  go?: (chat: Chat) => Promise<string[]>;
}

function logIn(chat: Chat) {
  chat.view = { ...chat.view, loggedIn: true };
  return chat.answerCard('done');
}

/** By type and branch: how to get there, and what the message after it says. */
const WAYS: Record<string, [Way, string]> = {
  'message next': [{ node: { type: 'message', text: 'Hi' } }, 'next'],
  'question next': [{ node: question, go: (chat) => chat.say('tea.') }, 'next Tea Tea'],
  'question onOther': [{ node: question, go: (chat) => chat.say('Milk') }, 'onOther Milk'],
  'question onEmpty': [
    { node: { type: 'question', choicesFrom: { list: 'find.hits', label: 'A' } } },
    'onEmpty',
  ],
  'route onOther': [
    { node: { type: 'route', input: '{{q.text}}', routes: [{ examples: ['Tea'] }] }, replies: ['0'] },
    'onOther',
  ],
  'login next': [{ node: login, go: logIn }, 'next'],
  'login onCancel': [{ node: login, go: (chat) => chat.answerCard('cancel') }, 'onCancel'],
  'logout next': [{ node: { type: 'logout' } }, 'next'],
  'action next': [
    { node: action, runs: [{ result: 7, httpStatus: 201 }] },
    'next 7 201 [{"kind":"http","title":"Pay"}]',
  ],
  'action onCancel': [
    { node: action, runs: [CONFIRMING, failing('expired')], go: async (chat) => (await chat.start()).texts },
    'onCancel',
  ],
  'action onError': [
    { node: action, runs: [failing('timeout', { httpStatus: 409 })] },
    'onError No timeout 409',
  ],
  'action onRefused': [
    { node: action, runs: [failing('rule_refused', { refusedBy: 'late' })] },
    'onRefused No rule_refused late',
  ],
  'action onPending': [
    { node: action, runs: [{ status: 'waiting', waitingFor: 'approval', deferred: true }] },
    'onPending',
  ],
  'action onUnknown': [{ node: action, runs: [failing('timeout', { outcomeUnknown: true })] }, 'onUnknown'],
  'search next': [
    { node: search, runs: [FOUND] },
    `next ${JSON.stringify([HIT])} 1 Hours Nine to five ${HIT.url} [{"kind":"record","title":"Hours","url":"${HIT.url}"}]`,
  ],
  'search onEmpty': [{ node: search, runs: [NOTHING] }, 'onEmpty  0'],
  'search onCancel': [
    {
      node: { ...search, private: true },
      runs: [{ status: 'waiting', waitingFor: 'login' }, { status: 'cancelled' }],
      go: (chat) => chat.answerCard('cancel'),
    },
    'onCancel',
  ],
  'search onError': [{ node: search, runs: [failing('timeout')] }, 'onError No timeout'],
  'answer next': [{ node: answer, runs: [FOUND], replies: ['NO problem'] }, 'next NO problem'],
  'answer onEmpty': [
    { node: answer, runs: [FOUND], replies: ['**NO_ANSWER**'] },
    'onEmpty I could not find an answer to that.',
  ],
  'answer onError': [
    { node: answer, runs: [FOUND], replies: [DOWN] },
    'onError Sorry, I cannot write an answer just now. model_failed',
  ],
  'assistant next': [{ node: assistant, replies: ['Done.'] }, 'next Done.'],
  'assistant onHandoff': [
    { node: assistant, replies: [{ calls: [{ id: 'c', name: 'CallPerson', input: '{}' }] }] },
    'onHandoff',
  ],
  'assistant onError': [
    { node: assistant, replies: [DOWN] },
    'onError Sorry, I cannot write an answer just now. model_failed',
  ],
  'condition next': [{ node: { ...condition, test: { contains: 'open' } } }, 'next'],
  'condition otherwise': [{ node: { ...condition, test: { equals: 'open' } } }, 'otherwise'],
  'condition onError': [
    { node: { ...condition, test: { atLeast: 1 } } },
    'onError atLeast cannot be tested on this value cannot_evaluate',
  ],
  'handoff next': [{ node: { type: 'handoff' }, go: (chat) => chat.unprompted({ kind: 'resolve' }) }, 'next'],
  'handoff onNobody': [{ node: { type: 'handoff' }, go: (chat) => chat.wait(301) }, 'onNobody'],
};

/** Asks a first question, goes into the node, and gives the last turn's texts. `unlinked` leads to no node. */
async function through({ node, runs = [], replies = [], go }: Way, unlinked?: string) {
  const linked = branchesOf(node).filter(([name]) => name !== unlinked);
  const chat = new Chat(
    ask('q', 'First?', node.type === 'answer' ? 'find' : 'own'),
    { id: 'find', ...search, next: 'own' },
    { id: 'own', ...node, ...Object.fromEntries(linked.map(([name]) => [name, name])) },
    ...linked.map(([name, { outputs = [] }]) =>
      tell(name, [name, ...outputs.map((one) => `{{own.${one}}}`)].join(' ')),
    ),
  );
  chat.runs.push(...runs);
  chat.replies.push(...replies);
  await chat.start();
  const texts = await chat.say('When are you open');
  return { chat, texts: (go ? await go(chat) : texts).map((text) => text.trim()) };
}

it('has a case for every branch of every type', () =>
  expect(Object.keys(WAYS)).toEqual(
    NODE_TYPES.flatMap((type) => branchesOf(type).map(([name]) => `${type.type} ${name}`)),
  ));

it.each(Object.entries(WAYS))('%s is taken with its outputs', async (_name, [way, said]) =>
  expect((await through(way)).texts.at(-1)).toBe(said),
);

describe('a branch that leads to no node', () => {
  const withoutLink = (name: string) => through(WAYS[name][0], name.split(' ')[1]);

  it.each([
    ['login onCancel', []],
    ['action onCancel', []],
    ['action onError', ['Sorry, that did not work. Please try again.']],
    ['action onPending', [expect.stringContaining('needs approval')]],
    ['action onUnknown', [expect.stringContaining('could not find out')]],
    ['search onError', ['Sorry, that did not work. Please try again.']],
    ['answer onError', ['Sorry, I cannot write an answer just now.']],
    ['assistant onError', ['Sorry, I cannot write an answer just now.']],
  ])('%s goes back to the last question', async (name, told) =>
    expect((await withoutLink(name)).texts).toEqual([...told, 'First?']),
  );

  it.each(['search onEmpty', 'answer onEmpty'])(
    '%s goes on as next, and lists the question',
    async (name) => {
      const { chat, texts } = await withoutLink(name);
      expect(texts.at(-1)).toMatch(/^next /);
      expect(chat.store.unanswered).toEqual(['When are you open']);
    },
  );

  it.each(['message next', 'condition otherwise'])('%s ends the flow', async (name) =>
    expect((await withoutLink(name)).chat.state.ended).toBe(true),
  );

  it('question onOther asks for a choice', async () => {
    const { chat, texts } = await through(WAYS['question onOther'][0], 'onOther');
    expect([texts, chat.state.at]).toEqual([['Please choose one of these.'], 'own']);
  });
});

it("takes a choice's own branch before the question's", async () => {
  const choices = [{ label: 'Tea', next: 'tea' }];
  const chat = new Chat(ask('q', 'Which?', 'any', { choices }), tell('any', 'Any'), tell('tea', 'Hot'));
  expect(await chat.say('Tea')).toEqual(['Hot']);
});

it('ends at an end node, after its text', async () => {
  const { chat, texts } = await through({ node: { type: 'end', text: 'Bye' } });
  expect([texts, chat.state.ended]).toEqual([['Bye'], true]);
});

it('never shows the signal for no answer', async () =>
  expect((await through(WAYS['answer onEmpty'][0])).texts.join()).not.toMatch(/NO_|\*/));

it('notes a hand-off', async () =>
  expect((await through(WAYS['handoff next'][0])).chat.store.events).toContain('handed_off'));

it('keeps nothing of a visitor who logged out', async () =>
  expect(JSON.stringify((await through(WAYS['logout next'][0])).chat.state)).not.toContain('open'));
