import { eventually, publish, visitorOf } from '../harness/clients/client';
import { cookieSite } from '../harness/stand-ins/cookie-site';
import { useUpstream } from '../harness/stand-ins/upstream';

const [api, elsewhere] = [useUpstream(), useUpstream(1)];
const site = cookieSite(api);
const partner = {
  id: 'partner',
  type: 'http',
  name: 'Partner',
  private: true,
  request: { url: elsewhere.on('/points', () => ({})) },
};

let agentId;
beforeAll(
  async () => (agentId = await publish({ ...site.agent, actions: [...site.agent.actions, partner] })),
);
const logIn = (visitor, user: string, pass = 'marker-password') =>
  visitor.call('POST', `/v1/sessions/${visitor.id}/login`, { args: { user, pass } });
const run = (visitor, actionId: string, agent = agentId) =>
  visitor.ok('POST', '/v1/runs', { agentId: agent, actionId });
const loggedIn = async (user: string, agent = agentId) => {
  const visitor = await visitorOf(agent);
  expect((await logIn(visitor, user)).body).toEqual({ loggedIn: true });
  return visitor;
};

describe('a cookie session', () => {
  it('lets a waiting run go on, and takes the login form that comes back for a no', async () => {
    const visitor = await visitorOf(agentId);
    const waiting = await run(visitor, 'orders');
    expect(waiting.waitingFor).toBe('login');
    expect((await logIn(visitor, 'ana', 'wrong')).body.code).toBe('login_failed');
    await logIn(visitor, 'ana');
    await eventually(async () =>
      expect(await visitor.ok('GET', `/v1/runs/${waiting.id}`)).toMatchObject({
        status: 'completed',
        result: { user: 'ana', currency: 'IDR' },
      }),
    );
    expect((await visitor.call('GET', `/v1/runs/${waiting.id}`)).text).not.toContain('marker');
  });

  it('follows the cookie and the CSRF token that each reply renews, for each visitor apart, up to the logout', async () => {
    const visitors = await Promise.all(['budi', 'citra'].map((user) => loggedIn(user)));
    const errand = async (visitor) => {
      const [first, card, second] = [
        await run(visitor, 'orders'),
        await run(visitor, 'cancel'),
        await run(visitor, 'orders'),
      ];
      const write = await visitor.ok('POST', `/v1/runs/${card.id}/confirm`);
      await visitor.ok('POST', `/v1/sessions/${visitor.id}/logout`);
      return [first, second, write].map(({ result }) => result?.user);
    };
    expect(await Promise.all(visitors.map(errand))).toEqual([Array(3).fill('budi'), Array(3).fill('citra')]);
    await eventually(() =>
      expect([...site.sessions.values()].filter(({ user }) => user === 'budi' || user === 'citra')).toEqual(
        [],
      ),
    );
  });

  it('goes with no public action, and to no other port', async () => {
    const visitor = await loggedIn('dewi');
    await run(visitor, 'prices');
    await run(visitor, 'partner');
    expect(
      [...api.requests('/prices'), ...elsewhere.requests('/')].map(({ headers }) => headers.cookie),
    ).toEqual([undefined, undefined]);
  });

  it('has ended when the site sends a read to its login page', async () => {
    const expiring = await publish({ ...site.agent, context: { ...site.agent.context, mode: 'expiring' } });
    const visitor = await loggedIn('eko', expiring);
    site.sessions.clear();
    const waiting = await run(visitor, 'orders', expiring);
    expect(waiting).toMatchObject({ waitingFor: 'login', error: { code: 'session_expired' } });
    await logIn(visitor, 'eko');
    await eventually(async () =>
      expect((await visitor.ok('GET', `/v1/runs/${waiting.id}`)).result?.user).toBe('eko'),
    );
  });
});
