import { admin, faultPaths, publish, unique } from '../harness/clients/client';
import { useUpstream } from '../harness/stand-ins/upstream';

const api = useUpstream();
const agentAt = () => `/v1/agents/${unique('agent')}`;
const action = (more: object) => ({ id: 'a', type: 'http', name: 'A', request: { url: '' }, ...more });
const pathsOf = (faults: { path: string }[]) => faults.map(({ path }) => path);

it('saves a half-made action, and does not publish it', async () => {
  const agent = agentAt();
  const actions = [action({ args: [{ name: '', type: 'string' }] })];
  await admin.ok('PUT', agent, { name: 'A', actions });
  expect(await admin.ok('GET', agent)).toMatchObject({ actions });
  expect(faultPaths(await admin.call('POST', `${agent}/publish`))).toEqual(
    expect.arrayContaining(['actions[0].args[0].name', 'actions[0].request.url']),
  );
});

it.each([
  [{ id: '' }, 'actions[0].id'],
  [{ request: { url: 'https://a.example', timeoutMs: '' } }, 'actions[0].request.timeoutMs'],
  [{ request: { url: 'https://a.example', method: '' } }, 'actions[0].request.method'],
  [{ request: { url: 'https://a.example', headers: { A: '1', 'A ': '2' } } }, 'actions[0].request.headers'],
])('refuses to save %j', async (given, path) => {
  const body = { name: 'A', actions: [action({ request: { url: 'https://a.example' }, ...given })] };
  expect(faultPaths(await admin.call('PUT', agentAt(), body))).toEqual([path]);
});

it('checks a draft without saving it, and without the secrets of a team that it claims', async () => {
  const [agent, team, secret] = [agentAt(), unique('team'), unique('KEY').replaceAll('-', '_')];
  await admin.ok('PUT', `/v1/secrets/${secret}`, { value: 'abcdefgh1234', hosts: ['a.example'], team });
  const saved = { name: 'A', actions: [action({ request: { url: 'https://a.example/' } })] };
  await admin.ok('PUT', agent, saved);
  const faultsWith = async (more: object) =>
    pathsOf((await admin.ok('POST', `${agent}/check`, { ...saved, ...more })).faults);
  const allowedHosts = ['a.example'];
  expect(await faultsWith({ allowedHosts })).toEqual([]);
  expect(pathsOf((await admin.ok('GET', `${agent}/check`)).faults)).toEqual(['actions[0].request.url']);

  const actions = [action({ request: { url: 'https://a.example/', query: `k={{secrets.${secret}}}` } })];
  expect(await faultsWith({ allowedHosts, actions, team })).toEqual(['actions[0].request.query']);
});

it('makes a version only of a change, and lists the drafts that differ', async () => {
  const agent = agentAt();
  const differs = async () =>
    (await admin.ok('GET', '/v1/agents')).items.find(({ id }) => agent.endsWith(`/${id}`)).draftDiffers;
  await admin.ok('PUT', agent, { name: 'A', greeting: 'Hi' });
  await admin.ok('POST', `${agent}/publish`);
  await admin.ok('PUT', agent, { greeting: 'Hi', name: 'A' });
  expect(await admin.ok('POST', `${agent}/publish`)).toEqual({ version: 1 });
  expect(await differs()).toBeUndefined();
  await admin.ok('PUT', agent, { name: 'B' });
  expect(await differs()).toBe(true);
  expect(await admin.ok('POST', `${agent}/publish`)).toEqual({ version: 2 });
});

it('warns of a node that is never reached, and of a refresh action that is never sent', async () => {
  const agent = agentAt();
  const nodes = ['first', 'lost'].map((id) => ({ id, type: 'question' }));
  await admin.ok('PUT', agent, {
    name: 'A',
    context: { refreshAction: 'a' },
    flow: { start: 'first', nodes },
  });
  expect(pathsOf((await admin.ok('GET', `${agent}/check`)).warnings)).toEqual([
    'context.refreshAction',
    'flow.nodes[1]',
  ]);
});

it('fails the Test of a login whose path finds nothing', async () => {
  const request = { url: api.on('/login', () => ({ id: 7, access_token: 'abcdefgh1234' })) };
  const saveToContext = { user_id: '$.id', token: '$.token' };
  const test = await admin.ok('POST', '/v1/agents/test', { action: action({ request, saveToContext }) });
  expect(test).toMatchObject({
    success: false,
    error: { message: expect.stringMatching(/at \$\.token \(token\)$/) },
  });
});

it('blames the agent, and not the password, for a token that is looked for in the wrong place', async () => {
  const url = api.on('/sign-in', ({ query }) =>
    query.get('user') === 'ana' ? { data: { access_token: 'abcdefgh1234' } } : {},
  );
  const login = action({
    request: { url, query: 'user=<user>' },
    saveToContext: { token: '$.access_token' },
  });
  const agentId = await publish({
    allowedHosts: ['127.0.0.1'],
    context: { loginAction: 'a' },
    actions: [login],
  });
  const { id } = await admin.ok('POST', '/v1/sessions', { agentId });
  const logIn = async (user: string) =>
    (await admin.call('POST', `/v1/sessions/${id}/login`, { args: { user } })).body;
  expect(await logIn('ana')).toMatchObject({
    code: 'upstream_failed',
    reason: { code: 'login.token_elsewhere' },
  });
  expect(await logIn('nobody')).toMatchObject({ code: 'login_failed' });
});

it('gives a command’s credentials back only when asked, and never a stand-in for one', async () => {
  const text = `curl https://api.shop.example/a -u ana -H 'X-API-Key: k-12345678' -H 'X-Auth-Token: YOUR_TOKEN'`;
  const valuesOf = async (more: object) =>
    (await admin.ok('POST', '/v1/agents/import', { format: 'curl', text, ...more })).secrets.flatMap(
      ({ value }) => value ?? [],
    );
  expect(await valuesOf({})).toEqual([]);
  expect(await valuesOf({ withValues: true })).toEqual(['k-12345678']);
});
