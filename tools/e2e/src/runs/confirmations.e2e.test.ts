import { admin, eventually, keyFor, publish, visitorOf } from '../harness/clients/client';
import { useUpstream } from '../harness/stand-ins/upstream';

const api = useUpstream();
const pay = (path: string, more = {}) => ({
  id: path,
  type: 'http',
  name: 'Pay',
  args: [
    { name: 'amount', type: 'number', required: true },
    { name: 'pin', type: 'string', sensitive: true },
  ],
  request: { method: 'POST', url: `${api.origin}/${path}`, timeoutMs: 1000 },
  ...more,
});
api.on('/pay', () => ({ paid: true }));
api.on('/pay_later', () => ({ paid: 'later' }));
api.on('/broken', (_, response) => response.writeHead(503).end());
api.on('/cut', (_, response) => response.destroy());

let agentId,
  visitor,
  amount = 0;
const start = (actionId = 'pay', by = visitor, more = {}) =>
  by.ok('POST', '/v1/runs', { agentId, actionId, args: { amount: ++amount, ...more } });
const sent = () => api.requests('/').filter(({ body }) => JSON.parse(body).amount === amount);

beforeAll(async () => {
  agentId = await publish({
    language: 'id',
    actions: [pay('pay', { confirm: { title: 'Kirim uang?' } }), pay('broken'), pay('cut')],
  });
  visitor = await visitorOf(agentId);
});

describe('a write', () => {
  it('waits for a yes, showing its arguments, and then sends exactly those', async () => {
    const run = await start('pay', visitor, { pin: '482913' });
    expect(run).toMatchObject({ status: 'waiting', waitingFor: 'confirmation' });
    expect(run.confirmation).toMatchObject({
      title: 'Kirim uang?',
      confirmLabel: 'Konfirmasi',
      cancelLabel: 'Batal',
      args: { amount },
    });
    expect(JSON.stringify(run)).not.toContain('482913');
    expect(sent()).toEqual([]);

    const done = await visitor.ok('POST', `/v1/runs/${run.id}/confirm`, { args: { amount: 1e6 } });
    expect(done).toMatchObject({ status: 'completed', result: { paid: true } });
    expect(sent()).toMatchObject([
      { body: `{"amount":${amount},"pin":"482913"}`, headers: { 'idempotency-key': run.id } },
    ]);
    await eventually(async () =>
      expect(await admin.ok('GET', `/v1/audit/runs/${run.id}`)).toMatchObject({
        confirmedBy: `visitor:${visitor.id}`,
        timeline: [
          { status: 'waiting', confirmation: run.confirmation },
          { status: 'running' },
          { status: 'completed' },
        ],
      }),
    );
  });

  it('is sent once for 50 simultaneous confirmations, and all see its outcome', async () => {
    const { id } = await start();
    const replies = await Promise.all(
      Array.from({ length: 50 }, () => visitor.ok('POST', `/v1/runs/${id}/confirm`)),
    );
    expect(sent()).toHaveLength(1);
    expect(replies).toEqual(Array(50).fill(replies[0]));
    expect(replies[0].status).toBe('completed');
  });

  it('is never sent once cancelled', async () => {
    const { id } = await start();
    expect((await visitor.ok('POST', `/v1/runs/${id}/cancel`)).status).toBe('cancelled');
    expect((await visitor.ok('POST', `/v1/runs/${id}/confirm`)).status).toBe('cancelled');
    expect(sent()).toEqual([]);
  });

  it('tells both sides the truth when a confirm and a cancel race', async () => {
    for (let round = 0; round < 10; round++) {
      const { id } = await start();
      const verbs = round % 2 ? ['confirm', 'cancel'] : ['cancel', 'confirm'];
      const replies = await Promise.all(verbs.map((verb) => visitor.ok('POST', `/v1/runs/${id}/${verb}`)));
      expect(replies.map(({ status }) => status)).toEqual(
        Array(2).fill(sent().length ? 'completed' : 'cancelled'),
      );
    }
  });

  it.each(['broken', 'cut'])(
    'has an unknown outcome, and is not sent again, when the answer is %s',
    async (actionId) => {
      const { id } = await start(actionId);
      for (let click = 0; click < 2; click++)
        expect(await visitor.ok('POST', `/v1/runs/${id}/confirm`)).toMatchObject({
          status: 'error',
          outcomeUnknown: true,
        });
      expect(sent()).toHaveLength(1);
    },
  );

  it('is confirmed only by its visitor, or by its runner with the grant', async () => {
    const [plain, granted, other] = [
      await keyFor('runner'),
      await keyFor('runner', ['confirm']),
      await visitorOf(agentId),
    ];
    const confirm = async (by, { id }) => (await by.call('POST', `/v1/runs/${id}/confirm`)).status;
    const visitors = await start();
    expect([await confirm(other, visitors), await confirm(granted, visitors), sent()]).toEqual([
      404,
      404,
      [],
    ]);
    expect([await confirm(plain, await start('pay', plain)), sent()]).toEqual([403, []]);
    expect([await confirm(granted, await start('pay', granted)), sent().length]).toEqual([200, 1]);
  });

  it('stays on the version that was shown', async () => {
    const { id } = await start();
    await publish({ actions: [pay('pay_later', { id: 'pay' })] }, agentId);
    expect((await visitor.ok('POST', `/v1/runs/${id}/confirm`)).result).toEqual({ paid: true });
  });
});
