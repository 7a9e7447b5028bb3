import { DEMO_USERS, readExamples, startSampleApi } from '@wakil/demo';
import { admin, eventually, publish, visitorOf } from './client';
import { exemptOrigin } from './upstream';

describe('the demo bank', () => {
  let api,
    clock = Date.now();
  beforeAll(
    async () =>
      (api = await startSampleApi({
        port: Number(new URL(exemptOrigin()).port),
        apiKey: 'unused',
        now: () => clock,
      })),
  );
  afterAll(() => api.stop());

  it('has a balance that waits for the login and then arrives, and outlives its token', async () => {
    await admin.ok('PUT', '/v1/knowledge/bank-faq', readExamples('knowledge', exemptOrigin())['bank-faq']);
    const agentId = await publish(readExamples('agents', exemptOrigin()).bank);
    const visitor = await visitorOf(agentId);
    const run = (actionId: string, args?: object) =>
      visitor.ok('POST', '/v1/runs', { agentId, actionId, args });
    const { id, waitingFor } = await run('balance');
    expect(waitingFor).toBe('login');
    const [{ username, password }, { account }] = DEMO_USERS;
    await visitor.ok('POST', `/v1/sessions/${visitor.id}/login`, { args: { username, password } });
    await eventually(async () =>
      expect((await visitor.ok('GET', `/v1/runs/${id}`)).result).toEqual({
        balance: 2_500_000,
        currency: 'IDR',
        display: 'Rp 2,500,000',
      }),
    );

    await visitor.ok(
      'POST',
      `/v1/runs/${(await run('transfer', { to: account, amount: 500_000 })).id}/confirm`,
    );
    clock += 2 * 3_600_000;
    expect((await run('balance')).result.balance).toBe(2_000_000);
    await visitor.ok('POST', `/v1/sessions/${visitor.id}/logout`);
    expect((await run('balance')).waitingFor).toBe('login');
  });
});
