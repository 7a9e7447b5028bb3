import {
  admin,
  Client,
  eventually,
  faultPaths,
  keyFor,
  memberKey,
  publish,
  replicated,
  staffMember,
  storeSecret,
  unique,
} from '../harness/clients/client';
import { ingest, search } from '../harness/clients/knowledge';
import { useUpstream } from '../harness/stand-ins/upstream';

const api = useUpstream();
const [red, blue] = [unique('red'), unique('blue')];
const url = api.on('/goods', () => [{ id: 1, title: 'Kettle' }]);
const requestWith = (secret: string) => ({ url, headers: { 'X-Key': `{{secrets.${secret}}}` } });
const agentWith = (secret: string, source?: string, more = {}) => ({
  name: 'Shop',
  allowedHosts: ['127.0.0.1'],
  actions: [
    { id: 'read', type: 'http', name: 'Read', request: requestWith(secret), ...more },
    ...(source ? [{ id: 'find', type: 'knowledge', name: 'Find', sources: [source] }] : []),
  ],
});
const reasonsOf = ({ body }) => body.errors.map(({ reason }) => reason.code);

let ofRed: Client, ofBlue: Client, ofBoth: Client, runner: Client;
beforeAll(async () => {
  [ofRed, ofBlue, ofBoth, runner] = await Promise.all([
    memberKey('builder', [red]),
    memberKey('builder', [blue]),
    memberKey('builder', [red, blue]),
    memberKey('runner', [red]),
  ]);
});

async function secretOf(member: Client, name = unique('SECRET')) {
  await member.ok('PUT', `/v1/secrets/${name}`, { value: unique('value'), hosts: ['127.0.0.1'] });
  await replicated();
  return name;
}

async function published(member: Client, agent: object, id = unique('agent')) {
  await member.ok('PUT', `/v1/agents/${id}`, agent);
  await member.ok('POST', `/v1/agents/${id}/publish`);
  await replicated();
  return id;
}

const run = (agentId: string, actionId = 'read', args = {}) =>
  runner.ok('POST', '/v1/runs', { agentId, actionId, args });

it("puts what a member makes in their team, where it works and shows in the team's log", async () => {
  const secret = await secretOf(ofRed);
  const source = await ingest(url, { request: requestWith(secret) }, undefined, ofRed);
  const id = await published(ofRed, agentWith(secret, source.id));
  expect([source.team, source.recordCount, (await ofRed.ok('GET', `/v1/agents/${id}`)).team]).toEqual([
    red,
    1,
    red,
  ]);
  expect((await run(id)).status).toBe('completed');
  expect((await run(id, 'find', { query: 'kettle' })).result.hits).toHaveLength(1);
  expect(await search(source.id, 'kettle', runner)).toHaveLength(1);
  expect((await ofRed.ok('POST', '/v1/agents/test', { action: agentWith(secret).actions[0] })).success).toBe(
    true,
  );
  await eventually(async () => {
    const subjects = (await ofRed.ok('GET', '/v1/audit/entries')).items.map(({ subject }) => subject);
    expect(subjects).toEqual(
      expect.arrayContaining([`agent/${id}`, `secret/${secret}`, `source/${source.id}`, source.lastSync.id]),
    );
    expect((await ofRed.ok('GET', '/v1/audit/runs')).items).toHaveLength(2);
    expect((await ofRed.ok('GET', '/v1/audit/figures')).total.runs).toBe(2);
  });
  expect(faultPaths(await ofBoth.call('PUT', `/v1/agents/${unique('agent')}`, { name: 'Which?' }))).toEqual([
    'team',
  ]);
});

it('keeps what has no team open to those who have none, and closed to members', async () => {
  const secret = await storeSecret('old-value');
  const id = await publish(agentWith(secret));
  await (await keyFor('builder')).ok('POST', `/v1/agents/${id}/publish`);
  expect((await ofRed.call('GET', `/v1/agents/${id}`)).status).toBe(404);
  expect(reasonsOf(await ofRed.call('PUT', `/v1/agents/${id}`, { name: 'Mine' }))).toEqual(['team.id_taken']);
  expect(reasonsOf(await ofRed.call('PUT', `/v1/agents/${unique('agent')}`, agentWith(secret)))).toEqual([
    'team.other_secret',
  ]);
});

it('moves a running agent into a team after its secret and its source, and never stops it', async () => {
  const secret = await storeSecret('old-value');
  const source = { name: 'Goods', request: requestWith(secret) };
  const { id: sourceId } = await ingest(url, source);
  const agent = agentWith(secret, sourceId);
  const id = await publish(agent);
  const move = () => admin.call('PUT', `/v1/agents/${id}`, { ...agent, team: red });
  expect(reasonsOf(await move())).toEqual(['team.other_secret', 'team.other_source']);
  await admin.ok('PUT', `/v1/secrets/${secret}/team`, { team: red });
  await replicated();
  await ingest(url, { ...source, team: red }, sourceId);
  expect((await admin.ok('POST', '/v1/runs', { agentId: id, actionId: 'read' })).status).toBe('completed');
  expect((await move()).status).toBe(200);
  expect((await run(id)).status).toBe('completed');
  await ofRed.ok('POST', `/v1/agents/${id}/rollback`, { version: 1 });
  expect((await ofRed.ok('GET', `/v1/agents/${id}/versions/2`)).agent.team).toBe(red);
});

it('refuses a move, a rollback, a preview or a publication that would cross two teams', async () => {
  const secret = await secretOf(ofRed);
  const source = await ingest(url, {}, undefined, ofRed);
  const id = await published(ofRed, agentWith(secret, source.id));
  const moveSecret = () => ofBoth.call('PUT', `/v1/secrets/${secret}/team`, { team: blue });
  const moveSource = () =>
    ofBoth.call('PUT', `/v1/knowledge/${source.id}`, { name: 'x', team: blue, request: { url } });
  const overwritten = await ofBoth.call('PUT', `/v1/secrets/${secret}`, {
    value: 'v',
    hosts: ['127.0.0.1'],
    team: blue,
  });
  expect([(await moveSecret()).status, overwritten.status, (await moveSource()).status]).toEqual([
    409, 409, 409,
  ]);
  // Its draft names nothing, but the version that runs does.
  expect((await ofBoth.call('PUT', `/v1/agents/${id}`, { name: 'Empty', team: blue })).status).toBe(422);

  await published(ofRed, { name: 'Empty' }, id);
  await ofRed.ok('PUT', `/v1/agents/${id}`, agentWith(secret, source.id));
  expect([(await moveSecret()).status, (await moveSource()).status]).toEqual([200, 200]);
  for (const [path, body] of [
    [`/v1/agents/${id}/rollback`, { version: 1 }],
    [`/v1/agents/${id}/publish`, {}],
    [`/v1/conversations/${id}/preview`, { threadId: 't', messages: [] }],
  ] as const)
    expect(reasonsOf(await ofRed.call('POST', path, body))).toEqual([
      'team.other_secret',
      'team.other_source',
    ]);
});

it("sends no secret that has left the team since a waiting run's version", async () => {
  const write = (secret: string) =>
    agentWith(secret, undefined, { request: { ...requestWith(secret), method: 'POST' } });
  const old = await secretOf(ofRed);
  const id = await published(ofRed, write(old));
  const waiting = await run(id);
  await published(ofRed, write(await secretOf(ofRed)), id);
  await ofRed.ok('DELETE', `/v1/secrets/${old}`);
  await secretOf(ofBlue, old);
  expect((await runner.ok('POST', `/v1/runs/${waiting.id}/confirm`)).error.code).toBe('secret_unavailable');
});

it("keeps a deleted agent's id and log for its team, and moves a living one's log with it", async () => {
  const id = await published(ofRed, { name: 'First' });
  await ofRed.ok('DELETE', `/v1/agents/${id}`);
  expect(reasonsOf(await ofBlue.call('PUT', `/v1/agents/${id}`, { name: 'Mine' }))).toEqual([
    'team.id_taken',
  ]);
  expect(reasonsOf(await admin.call('PUT', `/v1/agents/${id}`, { name: 'x', team: blue }))).toEqual([
    'team.id_has_history',
  ]);
  const entriesFor = async (member: Client) =>
    (await member.ok('GET', `/v1/audit/entries?subject=agent/${id}`)).items;
  await eventually(async () => expect(await entriesFor(ofRed)).toHaveLength(3));

  await ofRed.ok('PUT', `/v1/agents/${id}`, { name: 'Second' });
  await ofBoth.ok('PUT', `/v1/agents/${id}`, { name: 'Second', team: blue });
  await replicated();
  await eventually(async () => expect(await entriesFor(ofBlue)).toHaveLength(5));
  expect(await entriesFor(ofRed)).toEqual([]);
});

it("keeps a key that is limited to an agent away from teams' secrets", async () => {
  const [id, secret] = [await publish({}), await secretOf(ofRed)];
  const limited = new Client(
    (await admin.ok('POST', '/v1/keys', { name: 'x', role: 'builder', agents: [id] })).key,
  );
  await replicated();
  expect(reasonsOf(await limited.call('PUT', `/v1/agents/${id}`, { name: 'x', team: red }))).toEqual([
    'team.limited_key',
  ]);
  await limited.ok('PUT', `/v1/agents/${id}`, agentWith(secret));
  expect(reasonsOf(await limited.call('POST', `/v1/agents/${id}/publish`))).toEqual(['team.other_secret']);

  const [mine, other] = [await published(ofRed, { name: 'a' }), await published(ofRed, { name: 'b' })];
  const both = await memberKey('builder', [red], { agents: [mine, id] });
  const paths = [`/v1/agents/${mine}`, `/v1/agents/${other}`, `/v1/agents/${id}`, '/v1/secrets'];
  expect(await Promise.all(paths.map(async (path) => (await both.call('GET', path)).status))).toEqual([
    200, 403, 403, 403,
  ]);
});

it('signs a person out when their teams change, and makes no admin a member', async () => {
  const person = await staffMember('builder', [red]);
  const path = `/v1/staff/${person.id}`;
  expect((await person.ok('GET', '/v1/staff/me')).teams).toEqual([red]);
  expect(faultPaths(await admin.call('PATCH', path, { role: 'admin' }))).toEqual(['teams']);
  expect(
    faultPaths(await admin.call('POST', '/v1/keys', { name: 'x', role: 'admin', teams: [red] })),
  ).toEqual(['teams']);
  expect((await admin.ok('PATCH', path, { teams: [] })).teams).toBeUndefined();
  await eventually(async () => expect((await person.call('GET', '/v1/agents')).status).toBe(401));
});
