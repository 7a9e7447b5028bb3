import { admin, faultPaths, keyFor, publish } from '../harness/clients/client';
import { goods, ingest, search, settled } from '../harness/clients/knowledge';
import { useUpstream } from '../harness/stand-ins/upstream';

const api = useUpstream();
const SECRET = /cost_price|supplier|7311|Acme/;
const kettle = {
  id: 1,
  name: 'Kettle',
  price: 4500,
  inStock: true,
  cost_price: 7311,
  supplier: 'Acme',
  brand: { name: 'Iwachu', supplier: 'Acme' },
  variants: [{ colour: 'crimson', cost_price: 7311 }],
};
const found = async (id: string, query: string) => (await search(id, query)).length;

test.each<[string, object, string]>([
  ['its own text', { description: 'Boils fast' }, 'Boils fast'],
  ['no text', {}, 'id: 1\nprice: 4500\ninStock: true\nbrand: Iwachu'],
  ['its text among other details', { details: { en: 'Boils fast', supplier: 'Acme' } }, 'Boils fast'],
])('a record with %s shows and matches only the usual public fields', async (_, more, text) => {
  const url = api.on('/shelf', () => [{ ...kettle, ...more }]);
  const { id } = await ingest(url);
  const [hit] = await search(id, 'kettle');
  const fields = { id: 1, price: 4500, inStock: true, brand: { name: 'Iwachu' } };
  expect([hit.text, hit.fields]).toEqual([text, fields]);
  expect([await found(id, 'Iwachu'), await found(id, 'Acme 7311 supplier crimson')]).toEqual([1, 0]);

  const { records } = await admin.ok('POST', '/v1/knowledge/test', { name: 'Shelf', request: { url } });
  expect(records).toEqual([{ id: '1', title: 'Kettle', text, fields }]);
  expect((await admin.ok('GET', `/v1/knowledge/${id}/records`)).items).toEqual(records);
});

test('an agent gets no more than a hit shows', async () => {
  const { id } = await ingest(api.on('/shelf', () => [kettle]));
  const agentId = await publish({
    actions: [{ id: 'find', type: 'knowledge', name: 'Find', sources: [id] }],
  });
  const run = await admin.ok('POST', '/v1/runs', { agentId, actionId: 'find', args: { query: 'kettle' } });
  expect(run.result.hits[0].fields.price).toBe(4500);
  expect(JSON.stringify(run.result.hits[0].fields) + run.result.hits[0].text).not.toMatch(SECRET);
});

test('Test names the fields that are not shown', async () => {
  const request = { url: api.on('/shelf', () => [kettle]) };
  const { hidden } = await admin.ok('POST', '/v1/knowledge/test', { name: 'Shelf', request });
  expect(hidden).toEqual([
    'cost_price',
    'supplier',
    'brand.supplier',
    'variants.colour',
    'variants.cost_price',
  ]);
});

test('a change of `show` holds at once, though the API is down', async () => {
  const url = api.on('/changing', () => [kettle]);
  const { id } = await ingest(url, { show: ['supplier', 'variants.colour'] });
  expect((await search(id, 'Acme'))[0].fields).toEqual({
    id: 1,
    supplier: 'Acme',
    variants: [{ colour: 'crimson' }],
  });
  expect([await found(id, 'crimson'), await found(id, '4500')]).toEqual([1, 0]);

  api.on('/changing', (_, response) => response.writeHead(403).end());
  await admin.ok('PUT', `/v1/knowledge/${id}`, { name: id, request: { url }, show: [] });
  for (let replica = 0; replica < 4; replica++) expect(await found(id, 'Acme crimson')).toBe(0);
  expect((await search(id, 'kettle'))[0].fields).toEqual({ id: 1 });
  await settled(id);
});

test('a builder filters by any field, and a runner by those that it is shown', async () => {
  const { id } = await ingest(api.on('/shelf', () => [kettle, ...goods(3, 'kettle', 2)]));
  const by = (field: string) => ({ sources: [id], query: 'kettle', filters: [{ field, atLeast: 4000 }] });
  const [builder, runner] = [await keyFor('builder'), await keyFor('runner')];
  expect((await builder.ok('POST', '/v1/knowledge/search', by('variants.cost_price'))).hits).toHaveLength(1);
  expect((await runner.ok('POST', '/v1/knowledge/search', by('price'))).hits).toHaveLength(1);
  for (const field of ['cost_price', 'category']) {
    const refused = await runner.call('POST', '/v1/knowledge/search', by(field));
    expect(faultPaths(refused)).toEqual(['filters[0].field']);
    expect(refused.text).not.toContain('supplier');
  }
});

test("a live source's Test shows what an agent would get", async () => {
  const url = `${api.on('/live/*', () => ({ data: [kettle], suppliers: [{ name: 'Acme' }] }))}<sku>`;
  const tested = (show?: string[]) =>
    admin.ok('POST', '/v1/knowledge/test', { name: 'Live', request: { url }, sample: { sku: 'a' }, show });
  expect(JSON.stringify((await tested()).shown)).not.toMatch(SECRET);
  expect((await tested(['supplier'])).shown).toEqual({ data: [{ id: 1, name: 'Kettle', supplier: 'Acme' }] });
});
