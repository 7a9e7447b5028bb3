import { admin, eventually, faultPaths, keyFor, publish, visitorOf } from '../harness/clients/client';
import { useUpstream } from '../harness/stand-ins/upstream';

const api = useUpstream();
api.on('/login', ({ body }, response) => {
  const { user, pass } = JSON.parse(body);
  if (user === 'down') return response.writeHead(503).end();
  if (user === 'quiet') return { id: user, error: 'no' };
  return pass === 'marker-password'
    ? { id: user, access: `marker-token-${user}` }
    : response.writeHead(401).end();
});
api.on('/users/*', ({ path, headers }) => ({ path, echo: headers.authorization }));

const asVisitor = { url: `${api.origin}/users/<user_id>`, headers: { Authorization: 'Bearer <token>' } };
const bank = {
  context: { loginAction: 'log_in' },
  actions: [
    {
      id: 'log_in',
      type: 'http',
      name: 'Log in',
      args: [
        { name: 'user', type: 'string', required: true },
        { name: 'pass', type: 'string', required: true, sensitive: true },
      ],
      request: { method: 'POST', url: `${api.origin}/login` },
      saveToContext: { user_id: '$.id', token: '$.access' },
    },
    { id: 'balance', type: 'http', name: 'Balance', private: true, request: asVisitor },
    {
      id: 'transfer',
      type: 'http',
      name: 'Transfer',
      private: true,
      request: { ...asVisitor, method: 'POST' },
    },
  ],
};

let agentId;
beforeAll(async () => (agentId = await publish(bank)));
const logIn = (visitor, user: string, pass = 'marker-password') =>
  visitor.call('POST', `/v1/sessions/${visitor.id}/login`, { args: { user, pass } });
const run = (visitor, actionId: string) => visitor.ok('POST', '/v1/runs', { agentId, actionId });
const loggedIn = async (user: string) => {
  const visitor = await visitorOf(agentId);
  expect((await logIn(visitor, user)).body).toEqual({ loggedIn: true });
  return visitor;
};

describe('a private run', () => {
  it("waits for a login, then goes on by itself with that visitor's token", async () => {
    const visitor = await visitorOf(agentId);
    const [balance, transfer] = [await run(visitor, 'balance'), await run(visitor, 'transfer')];
    expect([balance, transfer]).toMatchObject(Array(2).fill({ status: 'waiting', waitingFor: 'login' }));
    expect((await visitor.call('POST', `/v1/runs/${transfer.id}/confirm`)).status).toBe(409);
    expect(api.requests('/users')).toEqual([]);

    await logIn(visitor, 'a');
    await eventually(() =>
      expect(api.requests('/users/a')).toMatchObject([
        { method: 'GET', headers: { authorization: 'Bearer marker-token-a' } },
      ]),
    );
    const done = await visitor.call('GET', `/v1/runs/${balance.id}`);
    expect(done.body).toMatchObject({ status: 'completed', result: { path: '/users/a' } });
    expect(done.text).not.toContain('marker-token');
    await eventually(async () =>
      expect((await visitor.ok('GET', `/v1/runs/${transfer.id}`)).waitingFor).toBe('confirmation'),
    );
  });

  it('is not left waiting when it starts at the moment of the login', async () => {
    await Promise.all(
      Array.from({ length: 20 }, async (_, n) => {
        const visitor = await visitorOf(agentId);
        const [{ id }] = await Promise.all([run(visitor, 'balance'), logIn(visitor, `race${n}_`)]);
        await eventually(async () =>
          expect((await visitor.ok('GET', `/v1/runs/${id}`)).status).toBe('completed'),
        );
        expect(api.requests(`/users/race${n}_`)).toHaveLength(1);
      }),
    );
  });

  it('keeps visitors apart, and takes no context field as an argument', async () => {
    const [b, c] = [await loggedIn('b'), await loggedIn('c')];
    const runs = await Promise.all([run(b, 'balance'), run(c, 'balance')]);
    expect(runs.map(({ result }) => result.path)).toEqual(['/users/b', '/users/c']);
    expect((await c.call('GET', `/v1/runs/${runs[0].id}`)).status).toBe(404);
    expect(
      faultPaths(await c.call('POST', '/v1/runs', { agentId, actionId: 'balance', args: { user_id: 'b' } })),
    ).toEqual(['args.user_id']);
    expect(
      faultPaths(await c.call('POST', '/v1/runs', { agentId, actionId: 'balance', sessionId: b.id })),
    ).toEqual(['sessionId']);
  });

  it('runs for a key that names the session only with the grant, and only in its own agent', async () => {
    const { id: sessionId } = await loggedIn('d');
    const [plain, granted] = [await keyFor('runner'), await keyFor('runner', ['sessions'])];
    const request = { agentId, actionId: 'balance', sessionId };
    expect((await plain.call('POST', '/v1/runs', request)).status).toBe(403);
    expect((await granted.ok('POST', '/v1/runs', request)).result.path).toBe('/users/d');
    expect(
      (await granted.call('POST', '/v1/runs', { ...request, agentId: await publish(bank) })).status,
    ).toBe(403);
  });

  it('stops at a logout, which also cancels what waited', async () => {
    const visitor = await loggedIn('e');
    const [balance, transfer] = [await run(visitor, 'balance'), await run(visitor, 'transfer')];
    await visitor.ok('POST', `/v1/sessions/${visitor.id}/logout`);
    expect((await run(visitor, 'balance')).waitingFor).toBe('login');
    await eventually(async () =>
      expect((await admin.ok('GET', `/v1/runs/${transfer.id}`)).status).toBe('cancelled'),
    );
    expect((await visitor.call('GET', `/v1/runs/${balance.id}`)).status).toBe(404);
  });

  it('cannot be confirmed by the next visitor in the same session', async () => {
    const visitor = await loggedIn('f');
    const { id } = await run(visitor, 'transfer');
    await logIn(visitor, 'g');
    expect((await visitor.ok('POST', `/v1/runs/${id}/confirm`)).status).toBe('cancelled');
    expect([...api.requests('/users/f'), ...api.requests('/users/g')]).toEqual([]);
  });
});

describe('a login', () => {
  it.each([
    ['a wrong password', 'h', 401, 'login_failed'],
    ['a 200 with no token', 'quiet', 401, 'login_failed'],
    ['an outage', 'down', 502, 'upstream_failed'],
  ])('is refused for %s', async (_, user, status, code) => {
    const visitor = await visitorOf(agentId);
    expect((await logIn(visitor, user, 'wrong')).body).toMatchObject({ status, code });
    expect((await run(visitor, 'balance')).waitingFor).toBe('login');
  });

  it('never runs as a run, even for an admin', async () => {
    const reply = await admin.call('POST', '/v1/runs', {
      agentId,
      actionId: 'log_in',
      args: { user: 'a', pass: 'marker-password' },
    });
    expect([reply.status, ...faultPaths(reply)]).toEqual([403, 'actionId']);
  });
});
