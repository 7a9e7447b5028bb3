import {
  admin,
  Client,
  eventually,
  faultPaths,
  memberKey,
  nobody,
  publish,
  replicated,
  storeSecret,
  unique,
  visitorOf,
} from '../harness/clients/client';

const password = 'correct horse battery';
const signIn = (email: string, given = password) =>
  nobody.call('POST', '/v1/staff/sign-in', { email, password: given });

async function person(role: string) {
  const email = `${unique(role)}@example.com`;
  const { id } = await admin.ok('POST', '/v1/staff', { email, name: `A ${role}`, role, password });
  const client = new Client((await signIn(` ${email.toUpperCase()} `)).body.token);
  await replicated();
  return Object.assign(client, { id, email });
}
const isOut = (client: Client) =>
  eventually(async () => expect((await client.call('GET', '/v1/audit/runs')).status).toBe(401));

describe('a sign-in', () => {
  it('has its role in every service, and is named on record even after the account is gone', async () => {
    const builder = await person('builder');
    expect([
      (await builder.call('GET', '/v1/knowledge')).status,
      (await builder.call('GET', '/v1/keys')).status,
    ]).toEqual([200, 403]);
    await builder.ok('PUT', `/v1/agents/${builder.id}`, { name: 'Mine' });
    await builder.ok('POST', `/v1/agents/${builder.id}/publish`);
    await admin.ok('DELETE', `/v1/staff/${builder.id}`);
    await isOut(builder);
    const { publishedBy } = await admin.ok('GET', `/v1/agents/${builder.id}/versions/1`);
    expect((await admin.ok('GET', '/v1/staff/names')).items).toContainEqual({
      actor: publishedBy,
      name: 'A builder',
    });
  });

  it.each([
    ['signing out', (me) => me.ok('POST', '/v1/staff/me/sign-out')],
    ['a new role', (me) => admin.ok('PATCH', `/v1/staff/${me.id}`, { role: 'auditor' })],
    [
      'a new password',
      (me) => me.ok('POST', '/v1/staff/me/password', { current: password, password: `${password}!` }),
    ],
  ])('ends with %s', async (_, act) => {
    const me = await person('builder');
    await act(me);
    await isOut(me);
  });

  it('is refused after five wrong passwords, even if they come at once, until an admin sets a new one', async () => {
    const { id, email } = await person('auditor');
    const replies = await Promise.all(Array.from({ length: 6 }, () => signIn(email, 'wrong')));
    expect(replies.map(({ status }) => status).sort()).toEqual([401, 401, 401, 401, 401, 429]);
    await admin.ok('PATCH', `/v1/staff/${id}`, { name: 'Renamed' });
    expect((await signIn(email)).status).toBe(429);
    await admin.ok('PATCH', `/v1/staff/${id}`, { password: `${password}!` });
    expect((await signIn(email, `${password}!`)).status).toBe(200);
  });
});

it('refuses an account with no password, where there is no single sign-on', async () => {
  const account = { email: `${unique('ana')}@example.com`, name: 'Ana', role: 'builder' };
  expect(faultPaths(await admin.call('POST', '/v1/staff', account))).toEqual(['password']);
});

it("still names a key once it is revoked, but not to another team's member", async () => {
  const [red, blue] = [unique('red'), unique('blue')];
  const { id } = await admin.ok('POST', '/v1/keys', { name: 'Old CI', role: 'runner', teams: [red] });
  await admin.ok('DELETE', `/v1/keys/${id}`);
  const nameFor = async (caller: Client) =>
    (await caller.ok('GET', '/v1/staff/names')).items.find(({ actor }) => actor === `key:${id}`)?.name;
  const callers = [admin, await memberKey('auditor', [red]), await memberKey('auditor', [blue])];
  expect(await Promise.all(callers.map(nameFor))).toEqual(['Old CI', 'Old CI', undefined]);
});

it('holds a limited key to its agents', async () => {
  const actions = [
    { id: 'look', type: 'http', name: 'Look', private: true, request: { url: 'https://127.0.0.1/' } },
  ];
  const context = { identity: { secret: await storeSecret('x'.repeat(32)), claims: { id: '$.sub' } } };
  const agent = {
    context,
    actions: actions.map((action) => ({
      ...action,
      request: { url: process.env.E2E_ORIGINS!.split(',')[0] },
    })),
  };
  const [mine, other] = [await publish(agent), await publish(agent)];
  const limited = async (role: string, grants: string[] = []) =>
    new Client((await admin.ok('POST', '/v1/keys', { name: role, role, grants, agents: [mine] })).key);
  const [runner, builder] = [await limited('runner', ['sessions']), await limited('builder')];
  const auditor = await limited('auditor');
  await replicated();
  const statuses = async (agentId: string) => {
    const visitor = await visitorOf(agentId);
    const run = await visitor.ok('POST', '/v1/runs', { agentId, actionId: 'look' });
    await eventually(() => admin.ok('GET', `/v1/audit/runs/${run.id}`));
    const replies = await Promise.all([
      runner.call('POST', '/v1/sessions', { agentId }),
      runner.call('POST', '/v1/runs', { agentId, actionId: 'look', sessionId: visitor.id }),
      runner.call('GET', `/v1/sessions/${visitor.id}`),
      builder.call('GET', `/v1/agents/${agentId}/versions`),
      builder.call('GET', `/v1/audit/runs?agentId=${agentId}`),
      builder.call('GET', `/v1/audit/runs/${run.id}`),
      ...['entries', 'figures', 'export', 'events'].map((route) =>
        auditor.call('GET', `/v1/audit/${route}?agentId=${agentId}`),
      ),
    ]);
    return replies.map(({ status }) => status);
  };
  expect(await statuses(mine)).toEqual([201, 200, 200, 200, 200, 200, 200, 200, 200, 200]);
  expect(await statuses(other)).toEqual([403, 403, 404, 403, 403, 403, 403, 403, 403, 403]);
  for (const route of ['entries', 'figures', 'export', 'events', `checkpoint?agentId=${mine}`])
    expect([route, (await auditor.call('GET', `/v1/audit/${route}`)).status]).toEqual([route, 403]);
  expect((await auditor.call('GET', `/v1/audit/events?agentId=${mine}`)).text).not.toContain(other);
  expect((await builder.ok('GET', '/v1/agents')).items.map(({ id }) => id)).toEqual([mine]);
  for (const path of ['/v1/audit/runs', `/v1/secrets?agentId=${mine}`, '/v1/knowledge'])
    expect([path, (await builder.call('GET', path)).status]).toEqual([path, 403]);
  expect(
    faultPaths(await admin.call('POST', '/v1/keys', { name: 'x', role: 'admin', agents: [mine] })),
  ).toEqual(['agents']);
});

it('refuses to save or publish over a draft that has changed, when asked to', async () => {
  const path = `/v1/agents/${unique('shared')}`;
  const first = await admin.ok('PUT', `${path}?ifRevision=none`, { name: 'First' });
  const saves = await Promise.all(
    ['A', 'B'].map((name) => admin.call('PUT', `${path}?ifRevision=${first.revision}`, { ...first, name })),
  );
  expect(saves.map(({ status }) => status).sort()).toEqual([200, 409]);
  expect((await admin.call('PUT', `${path}?ifRevision=none`, first)).status).toBe(409);
  expect((await admin.call('POST', `${path}/publish?ifRevision=${first.revision}`)).status).toBe(409);
  expect((await admin.ok('PUT', path, first)).name).toBe('First');
});

it('says where a secret is used', async () => {
  const secret = await storeSecret('value');
  const request = {
    url: process.env.E2E_ORIGINS!.split(',')[0],
    headers: { 'X-Key': `{{ secrets.${secret} }}` },
  };
  const id = await publish({ actions: [{ id: 'look', type: 'http', name: 'Look', request }] });
  await admin.ok('PUT', `/v1/agents/${id}`, { name: 'Emptied' });
  expect((await admin.ok('GET', '/v1/secrets/uses')).items.filter((use) => use.secret === secret)).toEqual([
    { secret, place: 'published', id, actionId: 'look' },
  ]);
});
