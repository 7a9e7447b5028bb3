import { DEMO_USERS, readExamples, startSampleApi } from '@wakil/demo';
import { admin, eventually, publish, visitorOf } from '../harness/clients/client';
import { chatOf } from '../harness/clients/chat';
import { exemptOrigin, useUpstream } from '../harness/stand-ins/upstream';

const upstream = useUpstream(1);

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

  async function customer(transferUrl?: string) {
    await admin.ok('PUT', '/v1/knowledge/bank-faq', readExamples('knowledge', exemptOrigin())['bank-faq']);
    const bank: any = readExamples('agents', exemptOrigin()).bank;
    if (transferUrl) bank.actions.find(({ id }) => id === 'transfer').request.url = transferUrl;
    const agentId = await publish(bank);
    const visitor = await visitorOf(agentId);
    const [{ username, password }] = DEMO_USERS;
    const logIn = () =>
      visitor.ok('POST', `/v1/sessions/${visitor.id}/login`, { args: { username, password } });
    return { visitor, logIn, chat: chatOf(visitor, agentId) };
  }

  it('has a balance that waits for the login and then arrives, and outlives its token', async () => {
    const { visitor, logIn, chat } = await customer();
    const form = await chat.say('My balance');
    expect(form.card.waitingFor).toBe('login');
    await logIn();
    await eventually(async () =>
      expect((await visitor.ok('GET', `/v1/runs/${form.card.runId}`)).result).toEqual({
        balance: 2_500_000,
        currency: 'IDR',
        display: 'Rp 2,500,000',
      }),
    );
    expect((await chat.resolve(form)).texts[0]).toContain('Rp 2,500,000');

    for (const text of ['Send money', DEMO_USERS[1].account]) await chat.say(text);
    await chat.confirm(await chat.say('500000'));
    clock += 2 * 3_600_000;
    expect((await chat.say('My balance')).texts[0]).toContain('Rp 2,000,000');
    await visitor.ok('POST', `/v1/sessions/${visitor.id}/logout`);
    expect((await chat.say('My balance')).card.waitingFor).toBe('login');
  });

  it('returns to its menu after a transfer that got no clear answer', async () => {
    const lost = upstream.on('/lost', (_, response) => response.writeHead(502).end());
    const { logIn, chat } = await customer(lost);
    await logIn();
    for (const text of ['Send money', DEMO_USERS[1].account]) await chat.say(text);
    expect((await chat.confirm(await chat.say('50000'))).choices).toContain('My balance');
    expect((await chat.say('What is my balance?')).texts).toEqual([
      expect.stringContaining('your balance is'),
    ]);
  });
});
