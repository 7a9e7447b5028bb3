// Data belongs to one login of one agent.
import { SignJWT } from 'jose';
import { useBank } from '../harness/stand-ins/bank';
import { admin, eventually, publish, replicated, storeSecret, visitorOf } from '../harness/clients/client';
import { ask, chatOf, flow, tell } from '../harness/clients/chat';

const bank = useBank();
const talk = flow(
  ask('look'),
  { id: 'look', type: 'action', action: 'mine', next: 'say' },
  tell('say', 'Yours: {{look.result.path}}'),
);
const agentWith = (context = {}) => ({
  ...bank.agent(context, bank.action('mine', 'GET', '/users/<user_id>/mine', { direct: true })),
  ...talk,
});

/** A customer who is logged in, and has a run and a conversation that hold their name. */
async function served(agentId: string, given = {}) {
  const customer = await bank.customer(agentId, given);
  await customer.logIn();
  const chat = chatOf(customer.visitor, agentId);
  const { texts, state } = await chat.say('Mine?');
  expect(texts[0]).toContain(customer.user);
  return { ...customer, chat, conversationId: state.conversationId, done: await customer.run('mine') };
}

async function expectOutOfReach({ visitor, chat, done }) {
  expect((await chat.read()).messages).toEqual([]);
  expect((await visitor.call('GET', `/v1/runs/${done.id}`)).status).toBe(404);
}

describe('a login that ends by itself', () => {
  it('at its sessionTtl, leaves what a logout leaves', async () => {
    const ana = await served(await publish(agentWith({ sessionTtl: '3s' })));
    await eventually(async () => expect(await ana.isLoggedIn()).toBe(false));
    await expectOutOfReach(ana);
    await ana.logIn();
    await expectOutOfReach(ana);
  });

  it("at a signed identity's exp, acts no more in persistent mode, unless the site has renewed it", async () => {
    const key = 'k'.repeat(40);
    const agentId = await publish({
      context: { identity: { secret: await storeSecret(key), claims: { user_id: '$.sub' } } },
      actions: [bank.action('me', 'GET', '/me/<user_id>', { request: { headers: {} } })],
    });
    bank.api.on('/me/*', () => ({}));
    const [renewed, lapsed] = [await visitorOf(agentId), await visitorOf(agentId)];
    const vouch = async (visitor, life: string) => {
      const jwt = new SignJWT({ sub: 'u' }).setProtectedHeader({ alg: 'HS256' }).setExpirationTime(life);
      await visitor.ok('POST', `/v1/sessions/${visitor.id}/identify`, {
        jwt: await jwt.sign(Buffer.from(key)),
      });
    };
    const run = (visitor) => visitor.ok('POST', '/v1/runs', { agentId, actionId: 'me' });
    for (const visitor of [renewed, lapsed]) await vouch(visitor, '3s');
    const [kept, lost] = [await run(renewed), await run(lapsed)];
    await vouch(renewed, '1h');

    await eventually(async () => expect((await run(lapsed)).waitingFor).toBe('login'));
    expect((await lapsed.call('GET', `/v1/runs/${lost.id}`)).status).toBe(404);
    expect(await renewed.ok('GET', `/v1/runs/${kept.id}`)).toEqual(kept);
  });

  describe('with its token', () => {
    it('is over for good at its sessionTtl', async () => {
      const ana = await served(await publish(agentWith({ sessionTtl: '3s' })));
      ana.account.access = ana.account.refresh = 'another';
      const waiting = await ana.run('mine');
      await eventually(async () => expect((await ana.read(waiting)).status).toBe('cancelled'));
      await ana.logIn();
      await expectOutOfReach(ana);
    });

    async function rejected() {
      const ana = await served(await publish(agentWith()));
      ana.account.access = ana.account.refresh = 'another';
      const asked = await ana.chat.say('Again?');
      expect(asked.card.waitingFor).toBe('login');
      expect((await ana.chat.read()).messages).toMatchObject([
        { content: { waitingFor: 'login', lines: [] } },
      ]);
      expect((await ana.visitor.call('GET', `/v1/runs/${ana.done.id}`)).status).toBe(404);
      return { ...ana, asked };
    }

    it('goes on when the same visitor logs in again', async () => {
      const { logIn, chat, asked, user, read, done } = await rejected();
      await logIn();
      expect((await chat.resolve(asked)).texts[0]).toContain(user);
      expect(await read(done)).toEqual(done);
    });

    it('keeps no password that is typed beside its form', async () => {
      const { chat } = await rejected();
      await chat.say('Otter77x');
      expect((await chat.read()).messages[0]).toMatchObject({ role: 'user', content: '***' });
    });

    it('shows nothing to whoever chats on', async () => {
      const ana = await rejected();
      const { stream, state } = await ana.chat.take({ messages: [], state: { revision: 0 } });
      expect(stream).not.toContain(ana.user);
      expect(state.conversationId).not.toBe(ana.conversationId);
    });
  });
});

it("a new agent inherits nothing under a deleted one's id", async () => {
  const agentId = await publish(agentWith());
  const { visitor, user, account, conversationId } = await served(agentId, { expiresIn: 2 });
  await admin.ok('DELETE', `/v1/agents/${agentId}`);
  await publish(agentWith(), agentId);
  await replicated();
  const [requests, refreshes] = [bank.api.requests(`/users/${user}`).length, account.refreshes];

  expect((await visitor.call('POST', '/v1/runs', { agentId, actionId: 'mine' })).status).toBe(401);
  expect((await chatOf(visitor, agentId).post({})).status).toBe(401);
  expect(
    (await admin.call('POST', '/v1/runs', { agentId, actionId: 'mine', sessionId: visitor.id })).status,
  ).toBe(404);
  expect((await admin.ok('GET', `/v1/sessions?agentId=${agentId}`)).items).toEqual([]);
  expect((await admin.ok('GET', `/v1/conversations/${agentId}/transcripts`)).items).toEqual([]);
  await eventually(async () => {
    const { items } = await admin.ok('GET', `/v1/audit/entries?sessionId=${visitor.id}`);
    expect(items.map(({ type }) => type)).toContain('wakil.session.revoked');
  });
  expect([bank.api.requests(`/users/${user}`).length, account.refreshes]).toEqual([requests, refreshes]);
  // The record stays.
  expect((await admin.call('GET', `/v1/conversations/${agentId}/transcripts/${conversationId}`)).status).toBe(
    200,
  );
});

it.each([0, 1])('erasing visitor %i of two who shared a session spares the other', async (erased) => {
  const agentId = await publish(agentWith());
  const first = await served(agentId);
  await first.post('logout');
  const { user } = await bank.customer(agentId);
  await first.logIn({ user });
  const { state } = await first.chat.say('Mine?');
  const second = { user, conversationId: state.conversationId, done: await first.run('mine') };
  const [gone, spared] = erased ? [second, first] : [first, second];
  const keptOf = async ({ done, conversationId }) => [
    !(await admin.ok('GET', `/v1/audit/runs/${done.id}`)).erased,
    (await admin.call('GET', `/v1/runs/${done.id}`)).status === 200,
    (await admin.call('GET', `/v1/conversations/${agentId}/transcripts/${conversationId}`)).status === 200,
  ];

  await admin.ok('POST', '/v1/sessions/erasures', { agentId, account: gone.user });
  await eventually(async () => expect(await keptOf(gone)).toEqual([false, false, false]));
  await eventually(async () => expect(await keptOf(spared)).toEqual([true, true, true]));
  if (!erased) {
    const later = await first.run('mine');
    await eventually(async () =>
      expect((await admin.ok('GET', `/v1/audit/runs/${later.id}`)).result).toEqual(later.result),
    );
  }
  await admin.ok('POST', '/v1/sessions/erasures', { agentId, account: spared.user });
  await eventually(async () => expect(await keptOf(spared)).toEqual([false, false, false]));
});
