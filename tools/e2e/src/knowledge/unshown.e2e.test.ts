import { admin } from '../harness/clients/client';
import { goods, ingest, search, sync } from '../harness/clients/knowledge';
import { useUpstream } from '../harness/stand-ins/upstream';

const api = useUpstream();
const serve = (reply: unknown) => api.on('/shelf', () => reply);
const naming = (code: string, words: string) => ({ code, message: expect.stringContaining(words) });

test.each([
  { nama_barang: 'Ketel', harga_jual: 10, stok: 2, catatan: 'dari Acme' },
  { branch_name: 'Ketel', staff: 4 },
])('the title of %j is found', async (record) => {
  const { id } = await ingest(serve([{ id: 1, ...record }]));
  expect(await search(id, 'ketel')).toMatchObject([{ title: 'Ketel' }]);
});

test.each<[object, string]>([
  [{ id: 1, supplier_name: 'Acme', ware: 'Kettle', price: 10 }, '$.ware'],
  [[1, 'Kettle', 'Acme'], '$[1]'],
])('%j has no plain title, and the builder is asked for one', async (record, title) => {
  const url = serve([record]);
  const tested = await admin.ok('POST', '/v1/knowledge/test', { name: 'Shelf', request: { url } });
  for (const { error } of [tested, (await ingest(url)).lastSync])
    expect(error).toMatchObject(naming('no_records', 'records.title'));
  const { id } = await ingest(url, { records: { title } });
  expect([await search(id, 'kettle'), await search(id, 'Acme')]).toMatchObject([[{ title: 'Kettle' }], []]);
});

test('a name in `show` that no record has is named, unless the field has only gone since', async () => {
  const url = serve([...goods(2), { id: 9, name: 'Pan', sale: { price: 5 }, variants: [] }]);
  const { lastSync } = await ingest(url, { show: ['sale.prcie'] });
  expect(lastSync.error).toMatchObject(naming('sync_held', 'sale.prcie'));
  const source = await ingest(url, { show: ['name', '$.sale.price', 'variants[*].colour'] });
  serve(goods(3));
  for (const { lastSync } of [source, await sync(source.id)]) expect(lastSync.status).toBe('completed');
});

describe("a live source's Test", () => {
  function tested(reply: unknown, more = {}) {
    const request = { url: `${serve(reply)}?q=<q>` };
    return admin.ok('POST', '/v1/knowledge/test', { name: 'Live', request, sample: { q: 'a' }, ...more });
  }

  test.each([[{ status: 'shipped' }], [{ data: [{ id: 1, status: 'shipped' }] }], [[[1, 'K', 4]]]])(
    'names `show` when nothing of %j is shown',
    async (reply) => {
      expect(await tested(reply)).toMatchObject({ success: false, error: naming('no_records', 'show') });
    },
  );

  test.each<[unknown, object, unknown]>([
    [{ status: 'shipped', cost: 4 }, { show: ['status'] }, { status: 'shipped' }],
    [{ data: [], took: 3 }, {}, { data: [] }],
    [['red', 'blue'], {}, ['red', 'blue']],
    [[[1, 'K', 4]], { show: ['0'], records: { title: '$[1]' } }, [{ 0: 1, 1: 'K' }]],
  ])('passes %j with %j', async (reply, more, shown) => {
    const result = await tested(reply, more);
    expect([result.success, result.shown]).toEqual([true, shown]);
  });
});
