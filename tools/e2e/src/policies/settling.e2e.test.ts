import { admin, eventually, keyFor } from '../harness/clients/client';
import { answers, useRefunds } from '../harness/stand-ins/refunds';

const refunds = useRefunds();
const settle = {
  action: 'refund_status',
  args: { id: '{{run.id}}' },
  every: '1s',
  pending: "result.state == 'queued'",
  completed: "result.state == 'done'",
  failed: "httpStatus == 404 || result.state == 'rejected'",
};
let agentId: string;
let operator;
beforeAll(async () => {
  [agentId, operator] = await Promise.all([refunds.publish({ settle }), refunds.operator()]);
});

async function open(onRefund, onStatus, id = agentId) {
  const customer = await refunds.customer(id);
  Object.assign(customer.shop, { onRefund, onStatus });
  const run = await customer.refund();
  const until = (expected) =>
    eventually(async () => {
      const now = await admin.ok('GET', `/v1/runs/${run.id}`);
      expect(now).toMatchObject(expected);
      return now;
    });
  const asked = (times) =>
    eventually(() => expect(customer.sent(`status/${run.id}`).length).toBeGreaterThanOrEqual(times));
  return { ...customer, run, until, asked };
}
const listed = async (id) => (await operator.ok('GET', `/v1/runs?needs=settling&agentId=${id}`)).items;

it.concurrent.each([
  ['a 500', answers(500), { state: 'done' }, 'completed'],
  ['a cut connection', (response) => response.destroy(), answers(404), 'error'],
  ['a 202', answers(202), { state: 'rejected' }, 'error'],
  ['a reply that is pending', { state: 'queued' }, { state: 'done' }, 'completed'],
  ['a reply of which `pending` cannot tell', { ok: true }, { state: 'done' }, 'completed'],
])('asks the status action after %s, and never sends again', async (_, onRefund, onStatus, status) => {
  const { run, until, sent } = await open(onRefund, onStatus);
  expect(run.waitingFor).toBe('result');
  const { outcomeUnknown, accepted } = await until({ status });
  expect([outcomeUnknown, accepted, sent('refunds').length]).toEqual([undefined, undefined, 1]);
  await eventually(async () =>
    expect(await admin.ok('GET', `/v1/audit/runs/${run.id}`)).toMatchObject({
      status,
      settledBy: 'action:refund_status',
    }),
  );
});

it.concurrent('takes no error page for an answer, and cannot be cancelled', async () => {
  const { run, shop, visitor, asked, until } = await open(answers(202), answers(503, { state: 'rejected' }));
  await asked(2);
  expect((await visitor.ok('POST', `/v1/runs/${run.id}/cancel`)).waitingFor).toBe('result');
  expect((await listed(agentId)).find(({ id }) => id === run.id).checks.lookups.settle.httpStatus).toBe(503);
  shop.onStatus = { state: 'done', paid: 5 };
  await until({ status: 'completed', result: { paid: 5 } });
});

it.concurrent(
  'asks with no later login, and lists what stays unknown until an operator records it',
  async () => {
    const id = await refunds.publish({ settle: { ...settle, every: '2s', for: '4s' } });
    const { run, post, logIn, until, sent } = await open(answers(202), { state: 'done' }, id);
    await post('logout');
    await logIn();
    await until({ status: 'timeout', outcomeUnknown: true, error: { code: 'unsettled' } });
    expect([sent(`status/${run.id}`), (await listed(id)).map((item) => [item.id, item.account])]).toEqual([
      [],
      [[run.id, undefined]],
    ]);
    const say = (status) =>
      operator.call('POST', `/v1/runs/${run.id}/settle`, { status, result: { paid: 5 } });
    const { body } = await say('completed');
    expect([body.status, body.result, body.error, body.outcomeUnknown]).toEqual([
      'completed',
      { paid: 5 },
      undefined,
      undefined,
    ]);
    expect([(await say('completed')).status, (await say('error')).status, await listed(id)]).toEqual([
      200,
      409,
      [],
    ]);
  },
);

it('takes the call back of a key with that grant, even before the reply', async () => {
  const id = await refunds.publish({ settle: {} });
  const [api, plain] = [await keyFor('runner', ['settle']), await keyFor('runner', ['sessions', 'confirm'])];
  const callBack = (by, runId) => by.call('POST', `/v1/runs/${runId}/settle`, { status: 'completed' });
  const { run, visitor, ask } = await open(answers(202, { ticket: 7 }), undefined, id);
  const refused = [
    await callBack(plain, run.id),
    await callBack(visitor, run.id),
    await callBack(api, (await ask()).id),
  ];
  expect(refused.map(({ status }) => status)).toEqual([403, 403, 409]);
  expect((await callBack(api, run.id)).body).toMatchObject({ status: 'completed', result: { ticket: 7 } });

  const early = await open(
    async (response, { headers }) =>
      (await callBack(api, headers['idempotency-key'])) && answers(202)(response),
    undefined,
    id,
  );
  expect([early.run.status, early.run.accepted]).toEqual(['completed', undefined]);
});

it('calls a 202 with nothing to settle it accepted, and lists an unknown outcome with no status action', async () => {
  const id = await refunds.publish();
  expect((await open(answers(202), undefined, id)).run).toMatchObject({
    status: 'completed',
    accepted: true,
  });
  const { run } = await open(answers(502), undefined, id);
  expect((await listed(id)).map((item) => item.id)).toEqual([run.id]);
});

it('ends the wait of an erased visitor, and removes the run', async () => {
  const { run, visitor } = await open(answers(202), { state: 'queued' });
  await admin.ok('POST', '/v1/sessions/erasures', { sessionId: visitor.id });
  await eventually(async () => expect((await admin.call('GET', `/v1/runs/${run.id}`)).status).toBe(404));
});
