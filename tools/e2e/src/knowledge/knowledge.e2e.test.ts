import { admin, faultPaths, keyFor, nobody, storeSecret, unique } from '../harness/clients/client';
import { goods, ingest, search, sync } from '../harness/clients/knowledge';
import { useUpstream } from '../harness/stand-ins/upstream';

const api = useUpstream();
const url = api.on('/goods', () => ({
  goods: [
    {
      id: 1,
      name: 'Iron kettle',
      description: '<p>Boils <b>fast</b></p>',
      sku: 'KT-100',
      price: 45,
      link: '/p/1',
    },
    { id: 2, name: '急須', description: '全国どこでも送料無料です' },
  ],
}));

test('a builder tests a source, saves it, searches it and deletes it', async () => {
  const builder = await keyFor('builder');
  const content = {
    title: 'Iron kettle',
    text: 'Boils fast',
    url: `${api.origin}/p/1`,
    fields: { id: 1, sku: 'KT-100', price: 45 },
  };
  const tested = await builder.ok('POST', '/v1/knowledge/test', { name: 'Goods', request: { url } });
  expect(tested).toMatchObject({
    success: true,
    httpStatus: 200,
    path: '$.goods',
    records: [{ id: '1', ...content }, { id: '2' }],
  });

  const source = await ingest(url, {}, undefined, builder);
  const { id } = source;
  expect(source).toMatchObject({
    recordCount: 2,
    pendingEmbeddings: 0,
    lastSync: { status: 'completed', added: 2 },
  });
  expect(await search(id, 'kt-100')).toEqual([
    { sourceId: id, recordId: '1', ...content, score: expect.any(Number), isDoubtful: true },
  ]);
  expect(await search(id, '送料')).toMatchObject([{ recordId: '2' }]);
  expect((await builder.ok('GET', '/v1/knowledge')).items).toContainEqual(source);
  await builder.ok('PUT', `/v1/knowledge/${id}`, source);

  await builder.ok('DELETE', `/v1/knowledge/${id}`);
  expect((await builder.call('GET', `/v1/knowledge/${id}`)).status).toBe(404);
  await expect(search(id, 'kettle')).rejects.toThrow('not_found');
  await ingest(
    api.on('/pans', () => goods(1, 'pan')),
    {},
    id,
  );
  expect([(await search(id, 'kettle')).length, (await search(id, 'pan')).length]).toEqual([0, 1]);
});

test('a runner may only search', async () => {
  const [{ id }, runner] = [await ingest(url), await keyFor('runner')];
  expect(await search(id, 'kettle', runner)).toHaveLength(1);
  await expect(search(id, 'kettle', nobody)).rejects.toThrow('unauthenticated');
  for (const [method, path] of [
    ['GET', id],
    ['PUT', id],
    ['DELETE', id],
    ['POST', `${id}/sync`],
    ['POST', 'test'],
  ])
    expect((await runner.call(method, `/v1/knowledge/${path}`)).status).toBe(403);
});

test('sources may be called test and search, and are searched together', async () => {
  for (const id of ['test', 'search']) await ingest(url, {}, id);
  await admin.ok('POST', '/v1/knowledge/test/sync');
  const find = (more: object) =>
    admin.ok('POST', '/v1/knowledge/search', { sources: ['test', 'search'], query: 'kettle', ...more });
  expect((await find({})).hits.map(({ sourceId }) => sourceId)).toEqual(['test', 'search']);
  expect((await find({ topK: 1 })).hits).toHaveLength(1);
  expect((await find({ minScore: 0.99 })).hits).toEqual([]);
});

test('faults are refused with their paths, and nothing is saved', async () => {
  const path = `/v1/knowledge/${unique('bad')}`;
  const reply = await admin.call('PUT', path, {
    name: 'Bad',
    request: { url: `${url}/<sku>`, query: 'u={{context.id}}', headers: { 'X-Key': '{{secrets.NONE}}' } },
    records: { title: '$[' },
    pagination: { type: 'nextUrl', path: '$[' },
    refresh: 'often',
  });
  expect(faultPaths(reply).sort()).toEqual([
    'pagination.path',
    'records.title',
    'refresh',
    'request.headers.X-Key',
    'request.query',
  ]);
  expect(reply.text).toContain('shared by all visitors');
  expect((await admin.call('GET', path)).status).toBe(404);
});

test('a secret is sent, and its echo is neither shown nor stored', async () => {
  const secret = await storeSecret('hunter2hunter2');
  const echo = api.on('/echo', ({ headers }) => [{ id: 1, text: `kettle ${headers['x-key']}` }]);
  const request = {
    method: 'POST',
    url: echo,
    headers: { 'X-Key': `{{secrets.${secret}}}` },
    body: '{"all":true}',
  };
  const tested = await admin.call('POST', '/v1/knowledge/test', { name: 'Echo', request });
  const hits = await search((await ingest(echo, { request })).id, 'kettle');
  expect(api.requests('/echo')[1]).toMatchObject({ method: 'POST', headers: { 'x-key': 'hunter2hunter2' } });
  expect(hits).toHaveLength(1);
  expect(tested.text + JSON.stringify(hits)).not.toContain('hunter2');
});

test('a failed test shows the reply and the reason', async () => {
  const tested = await admin.ok('POST', '/v1/knowledge/test', {
    name: 'x',
    request: { url },
    success: [{ status: 201 }],
  });
  expect(tested).toMatchObject({
    success: false,
    httpStatus: 200,
    records: [],
    error: { code: 'condition_failed' },
  });
  expect(tested.response.goods).toHaveLength(2);
});

test.each([
  [
    'RSS of one item',
    'application/rss+xml',
    '<rss><channel><title>News</title><item><title>Sale</title><guid isPermaLink="false">007</guid><description>&lt;p&gt;Cheap kettle&lt;/p&gt;</description></item></channel></rss>',
    { recordId: '007', title: 'Sale', text: 'Cheap kettle' },
  ],
  [
    'Atom',
    'application/atom+xml',
    '<feed><entry><id>a</id><title type="text">Sale</title><link rel="edit" href="/e"/><link href="https://x.example/a"/><summary>Cheap kettle</summary></entry></feed>',
    { recordId: 'a', text: 'Cheap kettle', url: 'https://x.example/a' },
  ],
  [
    'an XML list of one',
    'text/xml',
    '<shop><good id="9"><name>Kettle</name><tag>a</tag><tag>b</tag></good></shop>',
    { recordId: '9', title: 'Kettle' },
  ],
  [
    'plain text',
    'text/plain',
    'Care\r\n\r\nDry the kettle.',
    { title: 'Care', text: 'Care\n\nDry the kettle.' },
  ],
  [
    'JSON with NULs',
    'application/json',
    '[{"id":"a\\u0000b","text":"kettle\\u0000 \\ud800"}]',
    { recordId: 'a\0b', text: 'kettle\0 \ud800' },
  ],
])('reads %s with no mapping', async (_, type, body, hit) => {
  const { id } = await ingest(
    api.on('/format', (_, response) => response.setHeader('content-type', type).end(body)),
  );
  expect(await search(id, 'kettle')).toMatchObject([hit]);
});

test("a builder pages through the records of a source's present copy", async () => {
  let items = goods(25);
  const { id } = await ingest(api.on('/paged', () => items));
  items = goods(22, 'kettle', 5);
  await sync(id);
  const read = (query: string) => admin.ok('GET', `/v1/knowledge/${id}/records${query}`);
  const [first, rest] = [await read(''), await read('?offset=20')];
  expect([first.total, first.items.length, first.items[0].title]).toEqual([22, 20, 'Item 5']);
  expect([...first.items, ...rest.items].map((record) => Number(record.id))).toEqual(
    items.map((item) => item.id),
  );
  expect((await read('?offset=99')).items).toEqual([]);
});

test('of two editors who began from one revision, only the first saves', async () => {
  const id = unique('source');
  const save = (name: string, revision: string) =>
    admin.call('PUT', `/v1/knowledge/${id}?ifRevision=${revision}`, { name, request: { url } });
  let revision = 'none';
  for (const round of [1, 2]) {
    const replies = await Promise.all([save(`Mine ${round}`, revision), save(`Theirs ${round}`, revision)]);
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
    const { name, revision: next } = replies.find(({ status }) => status === 200)!.body;
    expect(await admin.ok('GET', `/v1/knowledge/${id}`)).toMatchObject({ name, revision: next });
    revision = next;
  }
});

test('a number where text belongs is refused with what to do about it', async () => {
  const saving = admin.ok('PUT', `/v1/knowledge/${unique('source')}`, { name: 2027, request: { url } });
  await expect(saving).rejects.toThrow('needs quotes');
});
