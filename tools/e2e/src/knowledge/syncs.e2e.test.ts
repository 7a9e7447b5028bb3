import { admin, eventually } from '../harness/clients/client';
import { goods, ingest, search, settled, sync } from '../harness/clients/knowledge';
import { type Handler, useUpstream } from '../harness/stand-ins/upstream';

const api = useUpstream();
const serve = (handler: Handler) => api.on('/goods', handler);

test.each<[string, string, Handler]>([
  ['times out', 'timeout', () => undefined],
  ['gets a 500', 'condition_failed', (_, response) => response.writeHead(500).end()],
  ['gets 200 with an error', 'no_records', () => ({ error: 'down' })],
  ['gets a maintenance page', 'no_records', (_, response) => response.end('<html><p>Back soon</p></html>')],
  ['gets an empty list', 'sync_held', () => ({ items: [] })],
  ['gets a few', 'sync_held', () => ({ items: goods(5, 'pan') })],
])('a sync that %s loses nothing', async (_, code, handler) => {
  const url = serve(() => ({ items: goods(60) }));
  const { id } = await ingest(url, { request: { url, timeoutMs: 2000 } });
  serve(handler);
  expect(await sync(id)).toMatchObject({ recordCount: 60, lastSync: { status: 'error', error: { code } } });
  expect([(await search(id, 'kettle')).length, (await search(id, 'pan')).length]).toEqual([60, 0]);
});

test('accepting a held sync allows that loss and no greater one', async () => {
  const { id } = await ingest(serve(() => goods(60)));
  expect((await admin.call('POST', `/v1/knowledge/${id}/sync`, { accept: true })).status).toBe(409);
  serve(() => goods(20));
  await sync(id);
  serve(() => goods(5));
  expect((await sync(id, { accept: true })).lastSync.error.code).toBe('sync_held');
  expect(await sync(id, { accept: true })).toMatchObject({
    recordCount: 5,
    lastSync: { status: 'completed', removed: 55 },
  });
  expect(await search(id, 'kettle')).toHaveLength(5);
});

test('only what changed is replaced', async () => {
  const priced = (price: number) => () => [...goods(9), { id: 'pan', name: 'Pan', price }];
  const { id } = await ingest(serve(priced(1500)));
  expect((await sync(id)).lastSync).toMatchObject({ added: 0, changed: 0, removed: 0 });
  serve(priced(1800));
  expect(await sync(id)).toMatchObject({ recordCount: 10, lastSync: { added: 0, changed: 1, removed: 0 } });
  expect(await search(id, '1500')).toEqual([]);
  expect(await search(id, 'pan')).toMatchObject([{ fields: { price: 1800 } }]);
});

test('search sees the old copy until the new one is whole', async () => {
  const pagination = { type: 'page', param: 'page' };
  const { id } = await ingest(
    serve(({ query }) => (query.get('page') === '1' ? goods(1200) : [])),
    { pagination },
  );
  let finish!: (last: unknown) => void;
  serve(({ query }) =>
    query.get('page') === '1' ? goods(1200, 'pan') : new Promise((resolve) => (finish = resolve)),
  );
  await admin.ok('POST', `/v1/knowledge/${id}/sync`);
  await eventually(() => expect(finish).toBeDefined());
  const texts = async () => [...new Set((await search(id, 'kettle pan')).map(({ text }) => text))];
  expect(await texts()).toEqual(['A kettle']);
  finish([]);
  await settled(id);
  for (let replica = 0; replica < 4; replica++) expect(await texts()).toEqual(['A pan']);
});

test.each([
  ['asking for a sync', (id: string) => admin.ok('POST', `/v1/knowledge/${id}/sync`)],
  ['saving', (id: string, source: object) => admin.ok('PUT', `/v1/knowledge/${id}`, source)],
])('%s during a sync ends with the newer records', async (_, act) => {
  const source = await ingest(serve(() => goods(3)));
  let answer!: (stale: unknown) => void;
  serve(() => new Promise((resolve) => (answer = resolve)));
  await admin.ok('POST', `/v1/knowledge/${source.id}/sync`);
  await eventually(() => expect(answer).toBeDefined());
  serve(() => goods(3, 'pan'));
  await act(source.id, source);
  answer(goods(3, 'stale'));
  await settled(source.id);
  expect(await search(source.id, 'pan')).toHaveLength(3);
});

test('a source refreshes by itself', async () => {
  const { id } = await ingest(
    serve(() => goods(3)),
    { refresh: '1s' },
  );
  serve(() => goods(3, 'pan'));
  await eventually(async () => expect(await search(id, 'pan')).toHaveLength(3));
  await admin.ok('DELETE', `/v1/knowledge/${id}`);
});
