import { setTimeout } from 'node:timers/promises';
import { admin } from '../harness/clients/client';
import { answers, useRefunds } from '../harness/stand-ins/refunds';

const refunds = useRefunds();
let agentId: string;
beforeAll(async () => {
  const limits = [
    { per: '1d', count: 3 },
    { per: '1d', sum: 'order.total', atMost: 0.6, otherwise: 'That is too much for one day.' },
  ];
  agentId = await refunds.publish({ limits, approval: { when: 'has(order.large)' } });
});

it.each([
  [0.1, 3, 'limits[0]'],
  [0.3, 2, 'limits[1]'],
])(
  'lets exactly as many of %d through as fit, when many sessions confirm at once',
  async (total, fit, refusedBy) => {
    const customer = await refunds.customer(agentId, { total });
    const sessions = [await customer.elsewhere(), await customer.elsewhere(), await customer.elsewhere()];
    const request = { agentId, actionId: 'refund', args: { order_id: 'A' } };
    const cards = await Promise.all(
      [...sessions, ...sessions, ...sessions].map(async (one) => [
        one,
        await one.ok('POST', '/v1/runs', request),
      ]),
    );
    const runs = await Promise.all(
      [...cards, ...cards].map(([one, { id }]) => one.ok('POST', `/v1/runs/${id}/confirm`)),
    );
    expect(runs.filter((run) => run.refusedBy === refusedBy)).toHaveLength(2 * (9 - fit));
    expect(customer.sent('refunds')).toHaveLength(fit);
    const others = await refunds.customer(agentId, { total });
    expect((await others.refund()).status).toBe('completed');
  },
);

it('counts an unknown outcome until it is settled as failed, and not a refusal or a cancel', async () => {
  const customer = await refunds.customer(agentId, { total: 0.6 });
  const operator = await refunds.operator();
  await customer.visitor.ok('POST', `/v1/runs/${(await customer.ask()).id}/cancel`);
  customer.shop.onRefund = answers(422);
  expect((await customer.refund()).error.code).toBe('condition_failed');
  customer.shop.onRefund = answers(500);
  const unknown = await customer.refund();
  expect((await customer.ask()).error).toEqual({
    code: 'rule_refused',
    message: 'That is too much for one day.',
  });
  await operator.ok('POST', `/v1/runs/${unknown.id}/settle`, { status: 'error' });
  expect((await customer.ask()).waitingFor).toBe('confirmation');
});

it('holds the room of a run that waits for approval, until it is withdrawn or rejected', async () => {
  const customer = await refunds.customer(agentId, { total: 0.4, large: true });
  const first = await customer.refund();
  expect([first.waitingFor, (await customer.ask()).refusedBy]).toEqual(['approval', 'limits[1]']);
  await customer.visitor.ok('POST', `/v1/runs/${first.id}/cancel`);
  await admin.ok('POST', `/v1/runs/${(await customer.refund()).id}/reject`);
  expect((await admin.ok('POST', `/v1/runs/${(await customer.refund()).id}/approve`)).status).toBe(
    'completed',
  );
  expect((await customer.ask()).refusedBy).toBe('limits[1]');
});

it.each([[-1], [null], ['much']])('refuses the amount %j', async (total) => {
  expect((await (await refunds.customer(agentId, { total })).ask()).refusedBy).toBe('limits[1]');
});

it('counts by any value, in any spelling, and makes room as time passes', async () => {
  const id = await refunds.publish({
    lookups: undefined,
    limits: [{ per: '2s', count: 1, by: 'args.order_id' }],
  });
  const [one, other] = [await refunds.customer(id), await refunds.customer(id)];
  const cards = [await one.ask('A'), await other.ask('ａ '), await other.ask('B')];
  const runs = [await one.confirm(cards[0]), await other.confirm(cards[1]), await other.confirm(cards[2])];
  expect(runs.map(({ status }) => status)).toEqual(['completed', 'error', 'completed']);
  await setTimeout(2000);
  expect((await other.refund('A')).status).toBe('completed');
});
