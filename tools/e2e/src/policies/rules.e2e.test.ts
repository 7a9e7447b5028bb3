import { admin, eventually, faultPaths, unique } from '../harness/clients/client';
import { answers, useRefunds } from '../harness/stand-ins/refunds';

const refunds = useRefunds();
const DELIVERED = {
  require: "order.status == 'delivered'",
  otherwise: 'Your {{ order.item }} has not been delivered.',
};
const confirm = { title: "Refund {{ order.total | money: 'IDR' }} for {{ order.item }}?" };
const logged = (run) =>
  eventually(async () => {
    const record = await admin.ok('GET', `/v1/audit/runs/${run.id}`);
    expect(record.revision).toBe(run.revision);
    return record;
  });
let agentId: string;
beforeAll(async () => {
  const own = {
    id: 'own',
    require: '!has(order.owner) || order.owner == context.user_id',
    otherwise: 'Not yours.',
  };
  agentId = await refunds.publish({ rules: [DELIVERED, own], confirm }, { language: 'id' });
});

it('quotes the API on the card, looks again at the yes, and keeps the lookups from the visitor', async () => {
  const customer = await refunds.customer(agentId, { cost: 'marker-cost' });
  const card = await customer.ask();
  expect(card.confirmation).toMatchObject({
    title: 'Refund Rp 450.000 for Kettle?',
    rows: [{ label: 'Order', value: 'A' }],
  });
  expect(customer.sent('orders/A')[0].headers.authorization).toBe(`Bearer ${customer.account.access}`);
  const run = await customer.confirm(card);
  expect([run.status, customer.sent('orders/A').length, customer.sent('refunds').length]).toEqual([
    'completed',
    2,
    1,
  ]);
  expect(JSON.stringify([card, run])).not.toContain('marker-cost');
  const { timeline } = await logged(run);
  expect(timeline.map(({ checks }) => checks?.lookups.order.result.cost)).toEqual([
    'marker-cost',
    'marker-cost',
    undefined,
  ]);
});

it("refuses in the builder's words, and logs the rule and its values", async () => {
  const customer = await refunds.customer(agentId, { status: 'shipped' });
  const run = await customer.ask();
  expect(run).toMatchObject({
    status: 'error',
    refusedBy: 'rules[0]',
    error: { code: 'rule_refused', message: 'Your Kettle has not been delivered.' },
  });
  expect((await logged(run)).timeline[0].checks.decision).toEqual({
    by: 'rules[0]',
    expression: DELIVERED.require,
    values: { 'order.status': 'shipped' },
  });
});

it('logs no hidden context with a decision', async () => {
  const run = await (await refunds.customer(agentId, { owner: 'other' })).ask();
  const { by, values } = (await logged(run)).timeline[0].checks.decision;
  expect([by, values]).toEqual(['own', { 'order.owner': 'other', 'context.user_id': '***' }]);
});

it.each([
  ['stops holding', { item: 'Kettle', status: 'returned', total: 450000 }, 'rules[0]'],
  ['lacks its field', { item: 'Kettle', total: 450000 }, 'rules[0]'],
  ['has no value for the title', { status: 'delivered', total: 450000 }, 'confirm'],
  ['is down', answers(503), 'lookups.order'],
  ['is a page of text', (response) => response.end('<h1>Maintenance</h1>'), 'rules[0]'],
])('sends nothing if the lookup %s at the yes', async (_, order, refusedBy) => {
  const customer = await refunds.customer(agentId);
  const card = await customer.ask();
  customer.shop.orders.A = order;
  expect(await customer.confirm(card)).toMatchObject({
    status: 'error',
    error: { code: 'rule_refused' },
    refusedBy,
  });
  expect(customer.sent('refunds')).toEqual([]);
});

it('shows the new card if it would now read differently', async () => {
  const customer = await refunds.customer(agentId);
  const card = await customer.ask();
  customer.shop.orders.A.total = 400000;
  const again = await customer.confirm(card);
  expect(again.confirmation).toMatchObject({
    title: 'Refund Rp 400.000 for Kettle?',
    note: expect.stringContaining('berubah'),
  });
  const late = await customer.visitor.ok('POST', `/v1/runs/${card.id}/confirm?revision=${card.revision}`);
  expect([late.waitingFor, customer.sent('refunds')]).toEqual(['confirmation', []]);
  expect((await customer.confirm(again)).status).toBe('completed');
});

it('refreshes a token that a lookup finds stale, and sends nothing for one who logs out during a lookup', async () => {
  const customer = await refunds.customer(agentId);
  const order = customer.shop.orders.A;
  customer.shop.orders.A = (response) => (customer.account.refreshes ? order : answers(401)(response));
  const card = await customer.ask();
  expect([card.waitingFor, customer.account.refreshes]).toEqual(['confirmation', 1]);
  customer.shop.orders.A = async () => (await customer.post('logout')) && order;
  expect([(await customer.confirm(card)).status, customer.sent('refunds')]).toEqual(['cancelled', []]);
});

it('makes lookups side by side, after those that they draw on, and shows rows in place of their arguments', async () => {
  const order = (id) => ({ action: 'get_order', args: { id } });
  const customer = await refunds.customer(
    await refunds.publish({
      args: ['order_id', 'reason'].map((name) => ({ name, type: 'string' })),
      lookups: {
        parent: order('{{order.parent}}'),
        order: { ...order('{{args.order_id}}'), otherwise: 'No such order.' },
        other: order('B'),
      },
      confirm: {
        rows: [
          { label: 'Part of', value: '{{parent.item}}' },
          { label: 'Gift', value: '{% if order.gift %}Yes{% endif %}' },
        ],
      },
    }),
  );
  const afterBoth = (reply) => () =>
    eventually(() =>
      expect([...customer.sent('orders/A'), ...customer.sent('orders/B')]).toHaveLength(2),
    ).then(() => reply);
  customer.shop.orders = { A: afterBoth({ parent: 7 }), B: afterBoth({}), 7: { item: 'Kitchen set' } };
  expect((await customer.run('refund', { order_id: 'A', reason: 'Leaks' })).confirmation.rows).toEqual([
    { label: 'Part of', value: 'Kitchen set' },
    { label: 'reason', value: 'Leaks' },
  ]);
  customer.shop.orders.B = {};
  expect((await customer.ask('C')).error).toEqual({ code: 'rule_refused', message: 'No such order.' });
});

it('holds a waiting card to a rule that was published since', async () => {
  const id = await refunds.publish({ lookups: undefined });
  const customer = await refunds.customer(id, { status: 'shipped' });
  const card = await customer.ask();
  await refunds.publish({ rules: [DELIVERED] }, {}, id);
  expect((await customer.confirm(card)).refusedBy).toBe('rules[0]');
});

it("never shows a new version's card for an old version's request", async () => {
  const id = await refunds.publish({ confirm: { title: 'Refund {{ order.item }}?' } });
  const customer = await refunds.customer(id);
  const card = await customer.ask();
  const agent = refunds.agentWith({ confirm: { title: 'Take a voucher for {{ order.item }}?' } });
  agent.actions.at(-1).request.url += '?as=voucher';
  await refunds.publish({}, agent, id);
  expect((await customer.confirm(card)).error.code).toBe('action_stopped');
  expect(customer.sent('refunds')).toEqual([]);
});

it('holds for a key, a read and a page action too', async () => {
  const args = [{ name: 'amount', type: 'number' }];
  const rules = [{ require: 'args.amount <= 100', otherwise: 'Too much.' }];
  const actions = [
    {
      id: 'quote',
      name: 'Quote',
      type: 'http',
      args,
      rules,
      request: { url: refunds.bank.api.on('/quote', () => ({})) },
    },
    { id: 'fill', name: 'Fill', type: 'page', function: 'fill', args, rules },
  ];
  const id = await refunds.publish({}, { context: undefined, actions });
  const run = (actionId, amount) => admin.ok('POST', '/v1/runs', { agentId: id, actionId, args: { amount } });
  const runs = [
    await run('quote', 100),
    await run('quote', 100.5),
    await run('fill', 1),
    await run('fill', 101),
  ];
  expect(runs.map((one) => one.refusedBy ?? one.status)).toEqual([
    'completed',
    'rules[0]',
    'waiting',
    'rules[0]',
  ]);
});

it('names each fault at publishing', async () => {
  const id = unique('agent');
  const put = (policy) =>
    admin.call('PUT', `/v1/agents/${id}`, {
      name: id,
      allowedHosts: ['127.0.0.1'],
      ...refunds.agentWith(policy),
    });
  expect(faultPaths(await put({ lookups: { a: 'get_order', b: {} } }))).toEqual([
    'actions[7].lookups.a',
    'actions[7].lookups.b.action',
  ]);
  await put({ rules: [{ require: 'order.total >', otherwise: '{{ ordr.item }}' }] });
  expect(faultPaths(await admin.call('POST', `/v1/agents/${id}/publish`))).toEqual([
    'actions[7].rules[0].require',
    'actions[7].rules[0].otherwise',
  ]);
});
