import { ask, chatOf, flow, tell } from '../harness/clients/chat';
import { admin, eventually, faultPaths, publish, unique, visitorOf } from '../harness/clients/client';
import { useCommand } from '../harness/clients/command';
import { useUpstream } from '../harness/stand-ins/upstream';

const api = useUpstream();
const { wakil, write } = useCommand();
const ORDERS =
  '{"items":[{"id":12345678901234567891,"name":"Kettle","total":450000},{"id":2,"name":"Lamp","total":null}]}';
const which = {
  id: 'which',
  type: 'question',
  text: 'Which order?',
  choicesFrom: {
    list: 'orders.result.items',
    label: '{{ item.name }}',
    price: "{{ item.total | money: 'IDR' }}",
  },
  next: 'amount',
};
const agent = {
  language: 'id',
  actions: [
    { id: 'list_orders', name: 'Orders', type: 'http', request: { url: api.on('/orders', () => ORDERS) } },
    {
      id: 'refund',
      name: 'Refund',
      type: 'http',
      args: ['order', 'amount'].map((name) => ({ name, type: 'number' })),
      request: { method: 'POST', url: api.on('/refunds', () => ({})) },
    },
  ],
  ...flow(
    ask('orders', { choices: [{ label: 'Refund' }, { label: 'Person', next: 'person' }] }),
    { id: 'orders', type: 'action', action: 'list_orders', next: 'which' },
    which,
    { id: 'amount', type: 'question', text: 'How much?', expects: 'number', next: 'large' },
    {
      id: 'large',
      type: 'condition',
      when: 'amount.value > which.item.total',
      next: 'too_much',
      otherwise: 'send',
    },
    tell('too_much', "At most {{ which.item.total | money: 'IDR' }}.", { next: 'amount' }),
    {
      id: 'send',
      type: 'action',
      action: 'refund',
      args: { order: '{{which.item.id}}', amount: '{{amount.value}}' },
      next: 'q',
    },
    { id: 'person', type: 'handoff', next: 'q' },
  ),
};
let agentId: string;
beforeAll(async () => {
  agentId = await publish(agent);
});

async function atAmount(label: string) {
  const chat = chatOf(await visitorOf(agentId), agentId);
  await chat.say('Refund');
  const { items } = (await chat.read()).messages.at(-1).content;
  await chat.say(label);
  return { chat, items };
}

it('carries a chosen item and a typed amount to the API, with every digit', async () => {
  const { chat, items } = await atAmount('Kettle');
  expect(items).toEqual([
    { label: 'Kettle', price: 'Rp 450.000', button: 'Pilih' },
    { label: 'Lamp', button: 'Pilih' },
  ]);
  expect((await chat.say('1,5jt')).texts).toEqual(['At most Rp 450.000.', 'How much?']);
  const card = await chat.say('Rp 50.000');
  expect((await chat.say('ya')).end.outcome.interrupts[0].id).toBe(card.card.interruptId);
  await chat.confirm(card);
  expect(api.requests('/refunds').map(({ body }) => body)).toEqual([
    '{"order":12345678901234567891,"amount":50000}',
  ]);
});

it('takes no branch for a comparison that cannot be made, and logs why', async () => {
  const { chat } = await atAmount('Lamp');
  const turn = await chat.say('50rb');
  expect([turn.card, turn.texts.at(-1)]).toEqual([undefined, 'What?']);
  await eventually(async () => {
    const { items } = await admin.ok(
      'GET',
      `/v1/audit/entries?type=wakil.conversation.node_failed&subject=${turn.state.conversationId}`,
    );
    expect(items).toMatchObject([{ data: { nodeId: 'large', errorCode: 'cannot_evaluate' } }]);
  });
});

it('refuses at publishing what it could not run', async () => {
  const id = unique('agent');
  const nodes = [
    ask('a', { expects: 'date', min: 'whenever', pattern: '(?=' }),
    {
      ...which,
      id: 'a',
      choicesFrom: { list: 'q.text', label: '{{ item.name | shout }}', image: '{{item.image}}' },
      next: 'b',
    },
    { id: 'b', type: 'condition', when: 'q.value >', next: 'c' },
    { id: 'c', type: 'route', input: '{{q.text}}', routes: [{ examples: ['Hi'], takes: ['b'] }] },
  ];
  await admin.ok('PUT', `/v1/agents/${id}`, { name: id, ...flow(...nodes) });
  expect(
    faultPaths(await admin.call('POST', `/v1/agents/${id}/publish`))
      .map((path) => path.replace('flow.nodes', ''))
      .sort(),
  ).toEqual([
    '[0].min',
    '[0].pattern',
    '[1].choicesFrom.label',
    '[1].type',
    '[2].when',
    '[3].routes[0].takes[0]',
  ]);
});

it('lets a test expect choices, a hand-off, and that a text is absent', async () => {
  const conversations = [
    {
      name: 'right',
      steps: [
        { say: 'Refund', choices: ['Kettle', 'Lamp'], replyLacks: '{', handoff: false },
        { say: 'batal' },
        { say: 'Person', handoff: true },
      ],
    },
    { name: 'wrong', steps: [{ say: 'Refund', choices: [], replyLacks: 'rp 450', handoff: true }] },
  ];
  write('lists.json', { agent: agentId, conversations });
  expect((await wakil('test lists.json')).out).toMatch(
    /^ok .*right\nFAIL .*replyLacks.*choices.*no person was called\n1 passed, 1 failed/s,
  );
});
