import { admin, eventually, faultPaths, publish, storeSecret, unique } from '../harness/clients/client';
import { useCommand } from '../harness/clients/command';
import { ingest, search } from '../harness/clients/knowledge';
import { useUpstream } from '../harness/stand-ins/upstream';

const api = useUpstream();
const { wakil, write } = useCommand();
const TOKEN = 'marker4f9a1c77e2b0d653';
const url = api.on('/token', () => ({ balance: 5, access_token: TOKEN }));
const agentWith = (request: object = {}, more = {}) => ({
  name: 'Shop',
  allowedHosts: ['127.0.0.1'],
  actions: [{ id: 'look', type: 'http', name: 'Look', request: { url, ...request }, ...more }],
});
const sending = (name: string) => ({ headers: { 'X-API-Key': `{{secrets.${name}}}` } });

describe('a credential in a reply', () => {
  it('is in neither the run nor the log', async () => {
    const run = await admin.ok('POST', '/v1/runs', { agentId: await publish(agentWith()), actionId: 'look' });
    expect(run.result).toEqual({ balance: 5, access_token: '***' });
    const logged = await eventually(() => admin.ok('GET', `/v1/audit/runs/${run.id}`));
    expect(JSON.stringify(logged)).toContain('"access_token":"***"');
  });

  it('is not stored by a sync', async () => {
    const link = `https://shop.example/m?token=${TOKEN}`;
    const item = { id: 1, title: 'Kettle', url: link, text: `Its manual is at ${link}` };
    const { id } = await ingest(api.on('/manuals', () => [item]));
    const [{ text, url }] = await search(id, 'kettle');
    expect([text, url]).toEqual([expect.stringContaining('?token=***'), undefined]);
  });
});

describe('a typed credential', () => {
  it.each([
    [
      agentWith({ headers: { Authorization: `Bearer ${TOKEN}` } }),
      'actions[0].request.headers.Authorization',
    ],
    [{ ...agentWith(), instructions: `Use the key sk_live_${TOKEN}` }, 'instructions'],
    [
      agentWith({}, { args: [{ name: 'api_key', type: 'string', default: TOKEN }] }),
      'actions[0].args[0].default',
    ],
    [agentWith({ query: `token=${TOKEN}` }), 'actions[0].request.query'],
    [agentWith({ url: `https://ana:${TOKEN}@api.example` }), 'actions[0].request.url'],
    [agentWith({ method: 'POST', body: `{"password": "${TOKEN}"}` }), 'actions[0].request.body'],
    [{ name: 'Shop', model: { url: `https://model.example/v1?key=${TOKEN}` } }, 'model.url'],
  ])('keeps draft %# from being saved, and is not repeated', async (agent, path) => {
    const id = unique('agent');
    const reply = await admin.call('PUT', `/v1/agents/${id}`, agent);
    expect(faultPaths(reply)).toEqual([path]);
    expect(reply.text).not.toContain(TOKEN);
    expect((await admin.call('GET', `/v1/agents/${id}`)).status).toBe(404);
  });

  it('keeps a source from being saved', async () => {
    const source = { name: 'Goods', request: { url, query: `token=${TOKEN}` } };
    expect(faultPaths(await admin.call('PUT', `/v1/knowledge/${unique('goods')}`, source))).toEqual([
      'request.query',
    ]);
  });

  it('gets a secret of its own in each import', async () => {
    const host = `${unique('shop').replace('_', '-')}.example`;
    const read = (token: string) =>
      admin.ok('POST', '/v1/agents/import', {
        format: 'curl',
        text: `curl https://${host}/a -H 'Authorization: Bearer ${token}'`,
      });
    const stored = (await read('first-token')).secrets[0].name;
    await admin.ok('PUT', `/v1/secrets/${stored}`, { value: 'first-token', hosts: [host] });
    const second = await read('second-token');
    await admin.ok('PUT', `/v1/agents/${unique('agent')}`, { name: 'Draft', actions: second.actions });
    const third = await read('third-token');
    expect([second, third].map(({ secrets }) => secrets[0].name)).toEqual([`${stored}_2`, `${stored}_3`]);
  });
});

describe('a secret', () => {
  it('of digits is a number in JSON where it has no quotes', async () => {
    const secret = `{{secrets.${await storeSecret('493817')}}}`;
    const request = {
      method: 'POST',
      url: api.on('/pin', () => ({})),
      body: `{"a": ${secret}, "b": "${secret}"}`,
    };
    const agentId = await publish(agentWith(request, { confirm: { enabled: false } }));
    await admin.ok('POST', '/v1/runs', { agentId, actionId: 'look' });
    expect(api.requests('/pin')[0].body).toBe('{"a":493817,"b":"493817"}');
  });

  const put = (name: string, hosts: string[], query = '') =>
    admin.call('PUT', `/v1/secrets/${name}${query}`, { value: 'new', hosts });

  it('cannot be taken from a published agent or a source', async () => {
    const name = await storeSecret('old');
    const agentId = await publish(agentWith(sending(name)));
    const list = api.on('/list', () => [{ id: 1, title: 'Tea' }]);
    const source = await ingest(list, { request: { url: list, ...sending(name) } });
    const { body } = await admin.call('DELETE', `/v1/secrets/${name}`);
    expect(body.code).toBe('conflict');
    expect(body.detail).toMatch(new RegExp(`${agentId}.*${source.id}`));
    await admin.ok('DELETE', `/v1/knowledge/${source.id}`);
    await publish(agentWith(), agentId);
    await admin.ok('PUT', `/v1/agents/${agentId}`, agentWith(sending(name)));
    await admin.ok('DELETE', `/v1/secrets/${name}`);
  });

  it('is replaced only at the revision that was read', async () => {
    const name = unique('KEY');
    const at = (revision: string) => put(name, ['api.example'], `?ifRevision=${revision}`);
    const { revision } = (await at('none')).body;
    const statuses = [await at('none'), await at(revision), await at(revision)].map(({ status }) => status);
    expect(statuses).toEqual([409, 200, 409]);
  });
});

it("keeps a deleted agent's versions from a new one with its id", async () => {
  const id = await publish(agentWith());
  const path = `/v1/agents/${id}`;
  await admin.ok('DELETE', path);
  await admin.ok('PUT', path, { name: 'New' });
  for (const own of [[], [2]]) {
    expect((await admin.ok('GET', `${path}/versions`)).items.map(({ version }) => version)).toEqual(own);
    const replies = [
      await admin.call('GET', `${path}/versions/1`),
      await admin.call('GET', `${path}/diff?from=1`),
      await admin.call('GET', `${path}/diff?to=1`),
      await admin.call('POST', `${path}/rollback`, { version: 1 }),
    ];
    expect(replies.map(({ status }) => status)).toEqual([404, 404, 404, 404]);
    await admin.ok('POST', `${path}/publish`);
  }
});

it("shows a file's change of an action's id as a removal and an addition", async () => {
  const id = await publish(agentWith());
  write(`renamed/agents/${id}.json`, agentWith({}, { id: 'find', name: 'Find' }));
  expect((await wakil('apply renamed')).out).toBe(
    `agent ${id}: updated\n  action look: removed\n  action find: added\n`,
  );
  expect((await admin.ok('GET', `/v1/agents/${id}/diff`)).differences).toMatchObject([
    { path: 'actions[look]', change: 'removed' },
    { path: 'actions[find]', change: 'added' },
  ]);
});
