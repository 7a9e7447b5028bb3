import { admin, faultPaths } from '../harness/clients/client';
import { goods, ingest, sync } from '../harness/clients/knowledge';
import { useUpstream } from '../harness/stand-ins/upstream';

const api = useUpstream();
const shelf = (price: number) => `[
  {"id": "a", "name": "Big tea kettle", "price": ${price}, "stock": true, "sku": "KT-100", "tags": ["steel", "sale"], "code": "0812"},
  {"id": "b", "name": "Big old kettle", "price": "30.00", "stock": false, "sku": "KT-200", "maker": {"land": "JP"}, "code": 812},
  {"id": "c", "name": "Big red kettle", "price": null, "sku": "KT-300", "serial": 9123456789012345677, "sizes": [{"litres": 1}, {"litres": 5}]},
  ${JSON.stringify(goods(50, 'kettle kettle')).slice(1)}`;
let id: string;

/** Filters are given as JSON, so that a long number keeps its digits. */
const ask = (filters: string, topK = 3) =>
  admin.call(
    'POST',
    '/v1/knowledge/search',
    `{"sources": ["${id}"], "query": "kettle", "topK": ${topK}, "filters": [${filters}]}`,
  );
const found = async (filters: string) =>
  (await ask(filters)).body.hits
    .map(({ recordId }) => recordId)
    .sort()
    .join('');

beforeAll(async () => ({ id } = await ingest(api.on('/shelf', () => shelf(9.5)))));

test.each([
  ['{"field": "price", "atMost": 30}', 'ab'],
  ['{"field": "price", "lessThan": 30}', 'a'],
  ['{"field": "price", "greaterThan": 9.5}', 'b'],
  ['{"field": "price", "equals": 30}', 'b'],
  ['{"field": "price", "atLeast": 0}, {"field": "stock", "equals": false}', 'b'],
  ['{"field": "sku", "equals": "ｋｔ-100"}', 'a'],
  ['{"field": "sku", "oneOf": ["KT-100", "KT-300", "KT"]}', 'ac'],
  ['{"field": "code", "equals": "0812"}', 'a'],
  ['{"field": "tags", "equals": "sale"}', 'a'],
  ['{"field": "tags", "differs": "sale"}, {"field": "id", "oneOf": ["a", "b"]}', 'b'],
  ['{"field": "maker.land", "equals": "JP"}', 'b'],
  ['{"field": "sizes.litres", "atLeast": 4}', 'c'],
  ['{"field": "sizes.litres", "atLeast": 2, "atMost": 4}', ''],
  ['{"field": "serial", "equals": 9123456789012345677}', 'c'],
  ['{"field": "serial", "equals": 9123456789012345678}', ''],
])('%s keeps "%s", though better matches would fill topK', async (filters, ids) => {
  expect(await found(filters)).toBe(ids);
});

test('a filter changes no score', async () => {
  const [hit] = (await ask('{"field": "sku", "equals": "KT-100"}')).body.hits;
  const all = (await ask('', 100)).body.hits;
  expect(all.slice(3)).toContainEqual({ ...hit, isDoubtful: true });
});

test.each([
  ['{"field": "prise", "atMost": 30}', 'filters[0].field', 'price'],
  ['{"field": "price"}', 'filters[0]', 'needs a comparison'],
  ['{"field": "price", "atMost": "cheap"}', 'filters[0].atMost', 'must be a number'],
  ['{"field": "price", "equals": {}}', 'filters[0].equals', 'must be a number'],
])('%s is refused', async (filters, path, hint) => {
  const reply = await ask(filters);
  expect([reply.body.code, faultPaths(reply)]).toEqual(['invalid_request', [path]]);
  expect(reply.text).toContain(hint);
});

test('a changed price is filtered by its new value', async () => {
  api.on('/shelf', () => shelf(99));
  await sync(id);
  expect(await found('{"field": "price", "atMost": 30}')).toBe('b');
});
