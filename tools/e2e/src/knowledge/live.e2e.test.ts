import { admin, publish, unique } from '../harness/clients/client';
import { useUpstream } from '../harness/stand-ins/upstream';

const api = useUpstream();

test('a live source gives an agent only what it shows, and a change of that needs no publishing', async () => {
  const item = { sku: 'A1', name: 'Kettle', price: 45, cost_price: 20, suppliers: [{ name: 'Acme' }] };
  const [id, request] = [unique('live'), { url: `${api.on('/stock/*', () => item)}<sku>` }];
  const save = (show?: string[]) => admin.ok('PUT', `/v1/knowledge/${id}`, { name: id, request, show });
  await save();
  const agentId = await publish({
    actions: [{ id: 'find', type: 'knowledge', name: 'Find', sources: [id] }],
  });
  const find = async () =>
    (await admin.ok('POST', '/v1/runs', { agentId, actionId: 'find', args: { sku: 'A1' } })).result;
  expect(await find()).toEqual({ sku: 'A1', name: 'Kettle', price: 45 });
  await save(['suppliers.name']);
  expect(await find()).toEqual({ sku: 'A1', name: 'Kettle', suppliers: [{ name: 'Acme' }] });
});

test('a lookup of which nothing is shown fails, and names `show`', async () => {
  const [id, url] = [unique('live'), `${api.on('/orders/*', () => ({ status: 'shipped' }))}<order>`];
  await admin.ok('PUT', `/v1/knowledge/${id}`, { name: id, request: { url } });
  const agentId = await publish({
    actions: [{ id: 'find', type: 'knowledge', name: 'Find', sources: [id] }],
  });
  const run = await admin.ok('POST', '/v1/runs', { agentId, actionId: 'find', args: { order: '1' } });
  expect(run).toMatchObject({
    status: 'error',
    error: { message: expect.stringContaining("source's show") },
  });
});
