import { ask, chatOf, flow, previewOf, tell } from '../harness/clients/chat';
import { admin, eventually } from '../harness/clients/client';
import { useCommand } from '../harness/clients/command';
import { answers, useRefunds } from '../harness/stand-ins/refunds';
import { useModels } from '../harness/stand-ins/chat-model';

const refunds = useRefunds();
const modelOf = useModels();
const { wakil, write } = useCommand();
const policy = {
  rules: [
    {
      id: 'delivered',
      require: "order.status == 'delivered'",
      otherwise: 'The {{ order.item }} is still on its way.',
    },
  ],
  confirm: {
    title: 'Refund {{ order.total | number }}?',
    rows: [{ label: 'Item', value: '{{ order.item }}' }],
  },
  approval: { when: 'order.total > 1000000' },
  settle: {
    action: 'refund_status',
    args: { id: '{{run.id}}' },
    every: '1s',
    completed: "result.state == 'done'",
  },
};
const errand = (branches = {}, ...more) =>
  flow(
    ask('which', { choices: [{ label: 'Refund' }, { label: 'Nothing', next: 'q' }] }),
    ask('refund', { id: 'which', text: 'Which order?' }),
    {
      id: 'refund',
      type: 'action',
      action: 'refund',
      args: { order_id: '{{which.text}}' },
      next: 'done',
      ...branches,
    },
    tell('done', 'Refunded.'),
    ...more,
  );
let agentId: string;
beforeAll(async () => {
  agentId = await refunds.publish(policy, errand());
});

async function begin(order = {}, id = agentId) {
  const customer = await refunds.customer(id, order);
  const chat = chatOf(customer.visitor, id);
  const toCard = async () => (await chat.say('Refund')) && chat.say('A');
  /** The thread, once the agent has said this unasked. */
  const told = (text: string) =>
    eventually(async () => {
      const { messages, state } = await chat.read();
      const texts = messages.filter(({ role }) => role === 'assistant').map(({ content }) => content);
      expect(texts.filter((one) => one.includes(text))).toHaveLength(1);
      const cards = messages
        .filter(({ activityType }) => activityType === 'wakil.card')
        .map(({ content }) => content);
      return { cards, card: cards.at(-1), state, last: messages.at(-1) };
    });
  return { ...customer, chat, toCard, told };
}
const LARGE = { total: 2000000 };
const decide = ({ card }, word: string, body?: object) =>
  admin.ok('POST', `/v1/runs/${card.runId}/${word}`, body);

it("says a rule's sentence as plain text, and asks again", async () => {
  const { toCard } = await begin({ status: 'shipped', item: '[lamp](https://evil.example)' });
  const turn = await toCard();
  expect([turn.texts, turn.card]).toEqual([
    ['The [lamp](https://evil.example) is still on its way.', 'Which order?'],
    undefined,
  ]);
  expect(turn.events.find(({ metadata }) => metadata).metadata.markdown).toContain('\\[lamp\\]');
});

it.each([
  [{ onRefused: 'sorry' }, 'By {{refund.refusedBy}}.', ['The Kettle is still on its way.', 'By delivered.']],
  [
    { onError: 'sorry' },
    '{{refund.errorCode}}: {{refund.error}}',
    ['rule_refused: The Kettle is still on its way.'],
  ],
])('takes the branch %j, and says the sentence once', async (branch, text, said) => {
  const { toCard } = await begin(
    { status: 'shipped' },
    await refunds.publish(policy, errand(branch, tell('sorry', text))),
  );
  expect((await toCard()).texts).toEqual([...said, 'What?']);
});

it('goes on while a run waits for approval, and tells how it ends', async () => {
  const { chat, toCard, told, shop, sent } = await begin(LARGE);
  shop.onRefund = answers(202);
  const waiting = await chat.confirm(await toCard());
  expect(waiting).toMatchObject({
    card: { waitingFor: 'approval', lines: [{ label: 'Item', value: 'Kettle' }] },
    texts: [expect.stringContaining('"refund (Kettle)" needs approval'), 'What?'],
    end: { outcome: { type: 'success' } },
    state: { awaitsRun: true },
  });
  expect((await chat.say('Hello?')).choices).toEqual(['Refund', 'Nothing']);
  await decide(waiting, 'approve');
  await told('its result has not come yet');
  shop.onStatus = { state: 'done' };
  const { cards, state, last } = await told('"refund (Kettle)" has gone through.');
  expect(cards.map(({ status, lines }) => [status, lines])).toEqual([['completed', waiting.card.lines]]);
  expect([state.awaitsRun, last.content.labels, sent('refunds').length]).toEqual([
    undefined,
    ['Refund', 'Nothing'],
    1,
  ]);
});

it('lets the visitor withdraw one, tells of a rejection, and shows a card that has changed', async () => {
  const { chat, toCard, told, shop, sent } = await begin(LARGE);
  expect((await chat.cancel(await chat.confirm(await toCard()))).card.status).toBe('cancelled');
  await decide(await chat.confirm(await toCard()), 'reject', { note: 'marker-note' });
  await told('was not approved');
  const third = await chat.confirm(await toCard());
  shop.orders.A.total = 900;
  await decide(third, 'approve');
  const changed = await told('one more step');
  expect(changed.last.content.confirmation.title).toBe('Refund 900?');
  expect([(await chat.confirm(third)).texts, (await chat.say('Hm')).card, sent('refunds')]).toEqual([
    [],
    undefined,
    [],
  ]);
  expect((await chat.confirm(changed)).texts).toEqual([expect.stringContaining('has gone through'), 'What?']);
  expect(JSON.stringify(await chat.read())).not.toContain('marker-note');
});

it('goes on after a yes that was given outside the chat', async () => {
  const { toCard, told, confirm } = await begin(LARGE);
  await confirm({ id: (await toCard()).card.runId });
  expect((await told('needs approval')).card.waitingFor).toBe('approval');
});

it('tells of an unknown outcome that an operator has settled, and calls a 202 accepted', async () => {
  const { chat, toCard, told, shop } = await begin({}, await refunds.publish({}, errand()));
  shop.onRefund = answers(500);
  await decide(await chat.confirm(await toCard()), 'settle', { status: 'error' });
  expect((await told('did not go through')).card).toMatchObject({
    status: 'error',
    errorCode: 'settled_as_failed',
  });
  shop.onRefund = answers(202);
  expect((await chat.confirm(await toCard())).card).toMatchObject({ status: 'completed', accepted: true });
});

it('brings the card of a visitor who has logged out up to date, and tells the next one nothing', async () => {
  const { chat, toCard, post } = await begin(LARGE);
  const { state } = await chat.confirm(await toCard());
  await post('logout');
  await eventually(async () => {
    const { messages } = await admin.ok(
      'GET',
      `/v1/conversations/${agentId}/transcripts/${state.conversationId}`,
    );
    expect(messages.find(({ content }) => content.runId).content.errorCode).toBe('logged_out');
  });
  expect((await chat.read()).messages).toEqual([]);
});

it('gives an assistant the sentence and the wait, and nothing else of a lookup', async () => {
  const model = modelOf();
  const id = await refunds.publish(policy, { model: model.setting });
  const { chat, shop } = await begin({ ...LARGE, status: 'shipped', cost: 'marker-cost' }, id);
  const call = { calls: [['refund', { order_id: 'A' }]] };
  model.will(call, { text: 'Not yet.' }, call, call, { text: 'It waits.' }, { text: 'Still waiting.' });
  await chat.say('Refund order A');
  shop.orders.A.status = 'delivered';
  expect((await chat.confirm(await chat.say('And now?'))).texts).toEqual(['It waits.']);
  await chat.say('Is it done?');
  const prompts = model.asked.map(({ raw }) => JSON.stringify(raw));
  expect(prompts[1]).toContain('The Kettle is still on its way.');
  expect(prompts[4]).toMatch(/waiting for approval.*is not run again/);
  expect(prompts[5]).toContain('waits for its approval');
  expect(prompts.join()).not.toContain('marker-cost');
});

describe('with mocks', () => {
  const order = (more) => ({
    action: 'get_order',
    result: { item: 'Kettle', status: 'delivered', total: 5, ...more },
  });
  const visitor = { loggedIn: true, context: { user_id: 'mock', token: 'mock-token' } };

  it("keeps a preview's runs off the operators' list", async () => {
    const preview = previewOf(agentId, { visitor, mocks: [order(LARGE)] });
    await preview.say('Refund');
    const { card } = await preview.confirm(await preview.say('A'));
    expect(card.waitingFor).toBe('approval');
    const { items } = await admin.ok('GET', `/v1/runs?needs=approval&agentId=${agentId}`);
    expect(items.map(({ id }) => id)).not.toContain(card.runId);
  });

  it('saves a refusal, an approval and a settling as a test that asks the API nothing', async () => {
    const { chat, toCard, shop, told } = await begin({ ...LARGE, status: 'shipped' });
    await toCard();
    shop.orders.A.status = 'delivered';
    Object.assign(shop, { onRefund: answers(202), onStatus: { state: 'done' } });
    await decide(await chat.confirm(await chat.say('A')), 'approve');
    const { state } = await told('gone through');
    const file = await eventually(async () => {
      const made = await admin.ok(
        'GET',
        `/v1/conversations/${agentId}/transcripts/${state.conversationId}/test`,
      );
      expect(made.conversations[0].steps).toMatchObject([
        { say: 'Refund' },
        { runs: [{ refusedBy: 'delivered' }] },
        { runs: [{ status: 'waiting' }] },
        { confirm: true },
        { approve: true },
        { settle: 'completed', runs: [{ status: 'completed' }] },
      ]);
      return made;
    });
    expect(JSON.stringify(file)).not.toContain('Kettle');
    write('saved.json', file);
    const { out, err } = await wakil('test saved.json');
    expect(out + err).toMatch(/1 passed/);
    expect(refunds.bank.api.requests('/shop/sample')).toEqual([]);
  });

  it('tests lookups, approvals, statuses and unknown outcomes', async () => {
    const toCard = [{ say: 'Refund' }, { say: 'A' }];
    const run = (expected) => [{ action: 'refund', ...expected }];
    const status = (state) => ({ action: 'refund_status', result: { state } });
    const conversation = (name, mocks, ...steps) => ({ name, mocks, steps });
    const toApproval = [...toCard, { confirm: true, runs: run({ waitingFor: 'approval' }) }];
    const conversations = [
      conversation('refused', [order({ status: 'shipped' })], toCard[0], {
        say: 'A',
        runs: run({ refusedBy: 'delivered' }),
      }),
      conversation('approved', [order(LARGE)], ...toApproval, {
        approve: true,
        runs: run({ status: 'completed' }),
        replyContains: 'gone through',
      }),
      conversation('rejected', [order(LARGE)], ...toApproval, {
        approve: false,
        replyContains: 'not approved',
      }),
      conversation('changed', [order(LARGE)], ...toApproval, {
        approve: true,
        mocks: [order({ status: 'lost' })],
        runs: run({ refusedBy: 'delivered' }),
      }),
      conversation(
        'status',
        [order({}), { action: 'refund', httpStatus: 202 }, status('queued')],
        ...toCard,
        { confirm: true, runs: run({ waitingFor: 'result' }) },
        { say: 'Hello', mocks: [status('done')], runs: run({ status: 'completed' }) },
      ),
      conversation(
        'unknown',
        [order({}), { action: 'refund', outcomeUnknown: true }],
        ...toCard,
        { confirm: true },
        { settle: 'error', replyContains: 'did not go through' },
      ),
      conversation('wrong', [order({})], ...toCard, { approve: true, runs: [] }),
    ];
    write('refund.json', { agent: agentId, visitor, conversations });
    const { out, err } = await wakil('test refund.json');
    expect(out + err).toMatch(/6 passed/);
    expect(out + err).toContain('expected an approval to wait, and found confirmation waiting');
    expect(refunds.bank.api.requests('/shop/mock')).toEqual([]);
  });
});
