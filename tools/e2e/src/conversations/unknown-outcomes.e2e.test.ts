import { useBank } from '../harness/stand-ins/bank';
import { admin, eventually, publish, unique, visitorOf } from '../harness/clients/client';
import { ask, chatOf, flow, tell } from '../harness/clients/chat';
import { useModels } from '../harness/stand-ins/chat-model';

const { api } = useBank();
const modelOf = useModels();
const CHECK = expect.stringContaining('could not find out');

const answering = (status: number) =>
  api.on(`/${unique('api')}`, (_, response) => response.writeHead(status).end('{}'));
const pay = (status: number, more = {}) => ({
  id: 'pay',
  type: 'http',
  name: 'Pay',
  args: [
    { name: 'to', type: 'string' },
    { name: 'amount', type: 'number' },
  ],
  request: { method: 'POST', url: answering(status) },
  ...more,
});
const receipt = { id: 'receipt', type: 'http', name: 'Receipt', request: { url: answering(500) } };
const errand = (send = {}) => [
  ask('amount', { id: 'payee', text: 'To whom?' }),
  ask('send', { id: 'amount', text: 'How much?' }),
  {
    id: 'send',
    type: 'action',
    action: 'pay',
    args: { to: '{{payee.text}}', amount: '{{amount.text}}' },
    ...send,
  },
];
const withMenu = (send: object, ...more: object[]) =>
  flow(
    ask('q', { id: 'name', text: 'Your name?' }),
    ask('echo', { choices: [{ label: 'Pay', next: 'payee' }], onOther: 'echo' }),
    tell('echo', 'Heard {{q.text}}'),
    ...errand({ next: 'q', ...send }),
    ...more,
  );

async function atTheCard(agent: object, answers = ['Ana', 'Pay', 'Budi', '50']) {
  const agentId = await publish(agent);
  const chat = chatOf(await visitorOf(agentId), agentId);
  let shown;
  for (const text of answers) shown = await chat.say(text);
  return { chat, shown };
}

describe('after an unknown outcome, a flow', () => {
  it('goes to where the errand began', async () => {
    const { chat, shown } = await atTheCard({ actions: [pay(502)], ...withMenu({}) });
    expect((await chat.confirm(shown)).texts).toEqual([CHECK, 'What?']);
    expect((await chat.say('What is my balance?')).texts[0]).toBe('Heard What is my balance?');
  });

  it.each([
    ['leads to its questions', { onUnknown: 'amount' }],
    ['leads to a node that fails', { onUnknown: 'look' }],
  ])('stays out of the errand where onUnknown %s', async (_, send) => {
    const look = { id: 'look', type: 'action', action: 'receipt', next: 'q' };
    const { chat, shown } = await atTheCard({ actions: [pay(502), receipt], ...withMenu(send, look) });
    const { texts } = await chat.confirm(shown);
    expect(texts.at(-1)).toBe('What?');
    expect(texts.join()).not.toContain('did not work');
  });

  it('ends if it is nothing but the errand, and takes the next message for no answer', async () => {
    const { chat, shown } = await atTheCard({ actions: [pay(502)], ...flow(...errand()) }, ['Budi', '50']);
    expect(await chat.confirm(shown)).toMatchObject({ texts: [CHECK], state: { ended: true } });
    expect((await chat.say('What is my balance?')).texts).toEqual(['To whom?']);
  });

  it('recalls it when the same action is then cancelled', async () => {
    const agent = withMenu({ onCancel: 'kept' }, tell('kept', 'Cancelled'));
    const { chat, shown } = await atTheCard({ actions: [pay(502)], ...agent });
    await chat.confirm(shown);
    for (const text of ['Pay', 'Budi']) await chat.say(text);
    expect((await chat.cancel(await chat.say('50'))).texts).toContainEqual(
      expect.stringContaining('may still have gone through'),
    );
  });
});

it('does not ask to try again when a step fails after a write that went through', async () => {
  const look = { id: 'look', type: 'action', action: 'receipt', next: 'q' };
  const { chat, shown } = await atTheCard({
    actions: [pay(200), receipt],
    ...withMenu({ next: 'look' }, look),
  });
  expect((await chat.confirm(shown)).texts).toEqual([expect.stringContaining('"Pay" went through'), 'What?']);
});

describe('after an unknown outcome, an assistant', () => {
  async function assistant(action: object) {
    const model = modelOf();
    const node = {
      id: 'ai',
      type: 'assistant',
      input: '{{q.text}}',
      actions: ['pay'],
      next: 'q',
      onError: 'bad',
    };
    const nodes = flow(ask('ai'), node, tell('bad', 'It failed'));
    const agentId = await publish({ actions: [action], model: model.setting, ...nodes });
    return { model, chat: chatOf(await visitorOf(agentId), agentId) };
  }

  it('is told of it in later turns, also with no history, and its failure takes no onError', async () => {
    const { model, chat } = await assistant(pay(502));
    model.will({ calls: [['pay', {}]] }, { refuse: [400, 'No'] }, { text: 'Please check.' });
    const { texts } = await chat.confirm(await chat.say('Pay'));
    expect(texts[0]).toEqual(CHECK);
    expect(texts).not.toContain('It failed');
    await chat.say('Did it work?');
    expect(model.asked[2].system).toMatch(/unknown: "Pay"/);
  });

  it('cannot send it again before the visitor has spoken', async () => {
    const action = pay(502, { confirm: { enabled: false } });
    const { model, chat } = await assistant(action);
    model.will({ calls: [['pay', {}]] }, { calls: [['pay', {}]] }, { text: 'Please check.' });
    await chat.say('Pay');
    expect(api.requests(new URL(action.request.url).pathname)).toHaveLength(1);
  });
});

it('does not ask to try again when a turn breaks off after its write has left', async () => {
  const url = api.on('/erasing', async () => {
    // The conversation goes, so the turn cannot store it.
    await admin.ok('POST', '/v1/sessions/erasures', { sessionId: visitor.id });
    await eventually(async () =>
      expect((await admin.ok('GET', `/v1/conversations/${agentId}/transcripts`)).items).toEqual([]),
    );
    return {};
  });
  const action = pay(200, { request: { method: 'POST', url, timeoutMs: 30_000 } });
  const agentId = await publish({ actions: [action], ...flow(...errand()) });
  const visitor = await visitorOf(agentId);
  const chat = chatOf(visitor, agentId);
  await chat.say('Budi');
  const { texts, end } = await chat.confirm(await chat.say('50'));
  const told = expect.stringContaining('may have gone through');
  expect([texts.at(-1), end]).toMatchObject([told, { type: 'RUN_ERROR', message: told }]);
});
