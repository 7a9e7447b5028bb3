import {
  admin,
  eventually,
  faultPaths,
  publish,
  storeSecret,
  unique,
  visitorOf,
} from '../harness/clients/client';
import { goods, ingest, settled, sync } from '../harness/clients/knowledge';
import { useUpstream } from '../harness/stand-ins/upstream';

const api = useUpstream();
const knowledge = (id: string, sources: string[], more = {}) => ({
  id,
  type: 'knowledge',
  name: id,
  sources,
  ...more,
});
const run = (agentId: string, actionId: string, args: object, by = admin) =>
  by.ok('POST', '/v1/runs', { agentId, actionId, args });
async function save(source: object, id = unique('source')) {
  await admin.ok('PUT', `/v1/knowledge/${id}`, { name: id, ...source });
  return id;
}

describe('a knowledge action', () => {
  it('searches its sources for a visitor, within its limits, as a logged run', async () => {
    const [kettles, teapots] = [
      await ingest(api.on('/kettles', () => goods(20))),
      await ingest(api.on('/teapots', () => goods(1, 'teapot'))),
    ];
    const agentId = await publish({
      actions: [knowledge('find', [kettles.id, teapots.id], { topK: 2, minScore: 0.5 })],
    });
    const find = async (query: string) => run(agentId, 'find', { query }, await visitorOf(agentId));
    const found = await find('teapot');
    expect(found).toMatchObject({
      status: 'completed',
      result: { hits: [{ sourceId: teapots.id, text: 'A teapot' }] },
    });
    expect([
      (await find('kettle')).result.hits.length,
      (await find('kettle for my tall giraffe')).result.hits,
    ]).toEqual([2, []]);
    await eventually(async () =>
      expect(await admin.ok('GET', `/v1/audit/runs/${found.id}`)).toMatchObject({
        type: 'knowledge',
        args: { query: 'teapot' },
      }),
    );

    expect((await admin.call('DELETE', `/v1/knowledge/${teapots.id}`)).status).toBe(409);
    expect((await find('teapot')).result.hits).toHaveLength(1);
  });

  it('is not published with an unknown source, or a live one among others, and takes no request of its own', async () => {
    const [id, live] = [unique('agent'), await save({ request: { url: `${api.origin}/stock/<sku>` } })];
    await admin.ok('PUT', `/v1/agents/${id}`, { name: id, actions: [knowledge('a', ['none', live])] });
    expect(faultPaths(await admin.call('POST', `/v1/agents/${id}/publish`))).toEqual([
      'actions[0].sources[0]',
      'actions[0].sources[1]',
    ]);
    const forged = {
      name: id,
      actions: [knowledge('a', [live], { topK: 11, lookup: { request: { url: api.origin } } })],
    };
    expect(faultPaths(await admin.call('PUT', `/v1/agents/${id}`, forged)).sort()).toEqual([
      'actions[0].lookup',
      'actions[0].topK',
    ]);
  });
});

describe('a live source', () => {
  const url = api.on('/stock/*', ({ path, body }) => ({ path, body }));

  it('is tested with sample values, and never synced or searched', async () => {
    const source = { name: 'Stock', request: { url: `${url}never/<sku>` } };
    expect(faultPaths(await admin.call('POST', '/v1/knowledge/test', source))).toEqual(['sample.sku']);
    const id = await save(source);
    expect(await admin.ok('GET', `/v1/knowledge/${id}`)).toMatchObject({ live: true, recordCount: 0 });
    expect((await admin.call('POST', `/v1/knowledge/${id}/sync`)).status).toBe(409);
    expect(
      (await admin.call('POST', '/v1/knowledge/search', { sources: [id], query: 'a' })).body.detail,
    ).toContain('live');
    expect(api.requests('/stock/never')).toEqual([]);
    expect(await admin.ok('POST', '/v1/knowledge/test', { ...source, sample: { sku: 'A/1' } })).toMatchObject(
      { success: true, response: { path: '/stock/never/A%2F1' } },
    );
  });

  it('is an action with its parameters, on its own host, and only PUT, PATCH and DELETE ask first', async () => {
    const headers = { 'X-API-Key': `{{secrets.${await storeSecret('marker-secret')}}}` };
    const args = [
      { name: 'sku', type: 'string', required: true },
      { name: 'store', type: 'number', default: 1 },
    ];
    const actions: object[] = [];
    for (const method of ['POST', 'PUT', 'PATCH'])
      actions.push(
        knowledge(method.toLowerCase(), [await save({ args, request: { method, url, headers } })]),
      );
    actions.push(knowledge('delete', [await save({ request: { method: 'DELETE', url: `${url}<sku>` } })]));
    const agentId = await publish({ allowedHosts: [], actions });

    expect((await run(agentId, 'post', { sku: 'A1' })).result.body).toBe('{"sku":"A1","store":1}');
    expect(api.requests('/stock').at(-1)!.headers['x-api-key']).toBe('marker-secret');
    for (const actionId of ['put', 'patch', 'delete'])
      expect((await run(agentId, actionId, { sku: 'A1' })).waitingFor).toBe('confirmation');
  });

  it('can take the place of a synced one, and give it back', async () => {
    const { id, request } = await ingest(api.on('/turning', () => goods(3)));
    await save({ request: { url: `${url}<sku>` } }, id);
    expect(await admin.ok('GET', `/v1/knowledge/${id}`)).toMatchObject({ live: true, recordCount: 0 });
    expect(await settled(await save({ request }, id))).toMatchObject({ live: false, recordCount: 3 });
  });
});

describe('a sync', () => {
  it('sends defaults and the page in the body, and waits out a 429 for as long as it is asked to', async () => {
    let busyUntil = 0;
    const url = api.on('/query', ({ body }, response) => {
      const { page } = JSON.parse(body);
      if (page === 2) busyUntil ||= Date.now() + 900;
      return Date.now() < busyUntil
        ? response.writeHead(429, { 'retry-after': '1' }).end()
        : goods(page > 2 ? 0 : 2, 'kettle', page * 2);
    });
    const args = [
      { name: 'shelf', type: 'string', default: 'all' },
      { name: 'page', type: 'number' },
    ];
    const id = await save({
      args,
      request: { method: 'POST', url },
      pagination: { type: 'page', param: 'page' },
    });
    expect(await settled(id)).toMatchObject({ live: false, recordCount: 4 });
    expect(api.requests('/query').map(({ body }) => JSON.parse(body))).toEqual(
      [1, 2, 2, 3].map((page) => ({ shelf: 'all', page })),
    );
  });

  it('leaves a history of what it added, changed and removed', async () => {
    const { id } = await ingest(api.on('/history', () => goods(10)));
    api.on('/history', () => [...goods(7), ...goods(1, 'teapot', 7), ...goods(3, 'kettle', 20)]);
    await sync(id);
    expect((await admin.ok('GET', `/v1/knowledge/${id}/syncs`)).items).toMatchObject([
      { status: 'completed', added: 3, changed: 1, removed: 2 },
      { status: 'completed', added: 10, changed: 0, removed: 0 },
    ]);
  });
});
