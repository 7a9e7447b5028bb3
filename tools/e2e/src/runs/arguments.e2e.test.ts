import { admin, publish } from '../harness/clients/client';
import { connect } from '../harness/clients/mcp';
import { useUpstream } from '../harness/stand-ins/upstream';

const api = useUpstream();
const search = {
  id: 'search',
  type: 'http',
  name: 'Search',
  args: [
    { name: 'filter', type: 'object', properties: [{ name: 'price', type: 'number' }] },
    { name: 'sizes', type: 'array', items: { type: 'string' } },
    { name: 'limit', type: 'number' },
    { name: 'order_id', type: 'string' },
  ],
  request: { method: 'POST', readOnly: true, url: api.on('/search', () => ({})) },
};

it.each([
  ['en', 1.5],
  ['id', 1500],
])("reads a model's habits alike by the API and over MCP, in the language %s", async (language, price) => {
  const agentId = await publish({ language, actions: [search] });
  const args = { filter: '{"price": "1.500"}', sizes: 'S', limit: '', order_id: 'Ａー１００１' };
  const before = api.requests('/search').length;
  await admin.ok('POST', '/v1/runs', { agentId, actionId: 'search', args });
  await (await connect(agentId, admin)).call('search', args);
  const sent = { filter: { price }, sizes: ['S'], order_id: 'A-1001' };
  const bodies = api.requests('/search').map(({ body }) => JSON.parse(body));
  expect(bodies.slice(before)).toEqual([sent, sent]);
});
