import { admin, Client, eventually, keyFor, publish, replicated } from '../harness/clients/client';
import { useRefunds } from '../harness/stand-ins/refunds';

const refunds = useRefunds();
const policy = {
  rules: [{ require: "order.status == 'delivered'", otherwise: 'Not delivered.' }],
  confirm: { title: 'Refund {{ order.item }}?' },
  approval: { when: 'order.total > 1000000' },
};
let agentId: string;
let operator;
beforeAll(async () => {
  [agentId, operator] = await Promise.all([refunds.publish(policy), refunds.operator()]);
});

async function waiting(id = agentId) {
  const customer = await refunds.customer(id, { total: 2000000 });
  const run = await customer.refund();
  const decide = (word, by = operator, query = '') =>
    by.call('POST', `/v1/runs/${run.id}/${word}${query}`, { note: 'Called her' });
  return {
    ...customer,
    run,
    decide,
    approve: async (query = '') => (await decide('approve', operator, query)).body,
  };
}

it('sends a small one at once', async () => {
  expect((await (await refunds.customer(agentId)).refund()).status).toBe('completed');
});

it('shows the approver what the visitor saw, and sends it once, as the visitor', async () => {
  const { run, user, account, sent, approve, confirm } = await waiting();
  expect(Date.parse(run.expiresAt) - Date.now()).toBeGreaterThan(6 * 86_400_000);
  expect((await confirm(run)).waitingFor).toBe('approval');
  const listed = () => operator.ok('GET', `/v1/runs?needs=approval&agentId=${agentId}`);
  expect(await listed()).toMatchObject({
    total: 1,
    items: [
      {
        id: run.id,
        account: user,
        quote: { title: 'Refund Kettle?', rows: [{ label: 'Order', value: 'A' }] },
        checks: { decision: { by: 'approval', values: { 'order.total': 2000000 } } },
      },
    ],
  });
  const answers = await Promise.all([approve(), approve(), approve()]);
  expect(answers.map(({ status }) => status)).toEqual(['completed', 'completed', 'completed']);
  expect(sent('refunds').map(({ headers }) => headers.authorization)).toEqual([`Bearer ${account.access}`]);
  expect((await listed()).items).toEqual([]);
  await eventually(async () => {
    const { approvedBy, timeline } = await admin.ok('GET', `/v1/audit/runs/${run.id}`);
    expect([approvedBy, timeline[2].note]).toEqual([`key:${operator.id}`, 'Called her']);
  });
});

it("is decided only by an operator of that agent, and never before the visitor's yes", async () => {
  const { visitor, decide, ask, sent } = await waiting();
  const limited = new Client(
    (await admin.ok('POST', '/v1/keys', { name: 'other', role: 'operator', agents: ['other'] })).key,
  );
  const others = [
    visitor,
    await keyFor('runner', ['sessions', 'confirm', 'settle']),
    await keyFor('builder'),
    limited,
  ];
  expect(await Promise.all(others.map(async (one) => (await decide('approve', one)).status))).toEqual([
    403, 403, 403, 404,
  ]);
  expect((await limited.ok('GET', '/v1/runs?needs=approval')).items).toEqual([]);
  const card = await ask();
  expect(card.confirmation).toMatchObject({
    warning: expect.stringContaining('under way'),
    note: expect.stringContaining('approve'),
  });
  expect([(await operator.call('POST', `/v1/runs/${card.id}/approve`)).status, sent('refunds')]).toEqual([
    409,
    [],
  ]);
});

it.each([
  ['it was rejected', ({ decide }) => decide('reject'), 'approval_rejected'],
  ['it was withdrawn', ({ visitor, run }) => visitor.ok('POST', `/v1/runs/${run.id}/cancel`), undefined],
  ['the visitor has logged out', ({ post }) => post('logout'), 'logged_out'],
  ['a rule no longer holds', ({ shop }) => (shop.orders.A.status = 'returned'), 'rule_refused'],
])('sends nothing if %s', async (_, change, code) => {
  const customer = await waiting();
  await change(customer);
  const run = await customer.approve();
  expect([run.waitingFor, run.error?.code, customer.sent('refunds')]).toEqual([undefined, code, []]);
  expect(JSON.stringify(run)).not.toContain('Called her');
});

it('goes back to the visitor if the card has changed, and to the approver if the amount has', async () => {
  const { run, shop, approve, confirm, sent } = await waiting();
  shop.orders.A.item = 'Lamp';
  const card = await approve();
  expect(card.confirmation.title).toBe('Refund Lamp?');
  expect(Date.parse(card.expiresAt) - Date.now()).toBeGreaterThan(86_400_000);
  expect((await confirm(card)).waitingFor).toBe('approval');
  expect((await approve(`?revision=${run.revision}`)).waitingFor).toBe('approval');
  shop.orders.A.total = 9000000;
  expect([(await approve()).waitingFor, sent('refunds')]).toEqual(['approval', []]);
  expect((await approve()).status).toBe('completed');
});

it("gives nobody a visitor's read by deciding or settling it", async () => {
  const { id } = await (await refunds.customer(agentId)).run('get_order', { id: 'A' });
  const api = await keyFor('runner', ['settle']);
  const replies = [
    await operator.call('POST', `/v1/runs/${id}/approve`),
    await api.call('POST', `/v1/runs/${id}/settle`, { status: 'completed' }),
  ];
  expect(replies.map(({ text }) => text).join()).not.toContain('Kettle');
});

it('tells the later of two operators that the other was first', async () => {
  const { decide, sent } = await waiting();
  const operators = [operator, await refunds.operator()];
  const replies = await Promise.all(operators.map((one) => decide('approve', one)));
  const firsts = replies.map(({ body }) => body.alreadyDecidedBy);
  expect([
    [undefined, `key:${operators[0].id}`],
    [`key:${operators[1].id}`, undefined],
  ]).toContainEqual(firsts);
  expect(sent('refunds')).toHaveLength(1);
});

it('needs a new approval for a change at the end of a long value', async () => {
  const id = await refunds.publish({ approval: { when: 'order.lines.sum() > 100' } });
  const { shop, refund, sent } = await refunds.customer(id, { lines: Array(300).fill(10) });
  const run = await refund();
  shop.orders.A.lines.push(9000000);
  const again = await operator.ok('POST', `/v1/runs/${run.id}/approve`);
  expect([again.waitingFor, sent('refunds')]).toEqual(['approval', []]);
});

it.each([
  [
    { refusedBy: 'rules[0]' },
    (id) => refunds.publish({ ...policy, rules: [{ require: 'false', otherwise: 'No.' }] }, {}, id),
  ],
  [
    { error: { code: 'action_stopped' } },
    (id) => admin.ok('POST', `/v1/agents/${id}/actions/refund/stop`).then(() => replicated()),
  ],
])('ends with %j for what a builder does during its lookups', async (ending, change) => {
  const agent = refunds.agentWith(policy);
  agent.actions.find(({ id }) => id === 'get_order').request.timeoutMs = 20_000;
  const id = await publish(agent);
  const { shop, approve, sent } = await waiting(id);
  const order = shop.orders.A;
  shop.orders.A = async () => {
    shop.orders.A = order;
    await change(id);
    return order;
  };
  expect([await approve(), sent('refunds')]).toMatchObject([ending, []]);
});

it('ends if nobody comes, or if its action is stopped', async () => {
  const late = await waiting(await refunds.publish({ approval: { for: '1s' } }));
  await eventually(async () => expect((await late.read(late.run)).error?.code).toBe('approval_expired'));
  expect((await late.approve()).status).toBe('timeout');
  const id = await refunds.publish(policy);
  const stopped = await waiting(id);
  await admin.ok('POST', `/v1/agents/${id}/actions/refund/stop`);
  await replicated();
  expect((await stopped.approve()).error.code).toBe('action_stopped');
});
