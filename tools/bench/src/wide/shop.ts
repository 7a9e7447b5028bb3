import { type Client, unwrap } from '@wakil/client';
import assert from 'node:assert/strict';

export const originOf = (agentId: string) => `https://${agentId}.example`;

/** An agent whose actions are all alike, and as long as an imported one. */
export const shopOf = (id: string, upstream: string, actions: number) => ({
  name: `Shop ${id}`,
  allowedHosts: ['127.0.0.1'],
  allowedOrigins: [originOf(id)],
  embed: { published: true },
  actions: Array.from({ length: actions }, (_, n) => ({
    id: `order_${n}`,
    type: 'http',
    name: `Find an order in store ${n}`,
    whenToUse: `The visitor asks where an order from store ${n} is, or what it holds.`,
    args: [
      { name: 'id', type: 'string', required: true, description: 'The number on the receipt' },
      { name: 'lines', type: 'number', default: 10, description: 'How many of its lines to show' },
      { name: 'units', type: 'enum', options: ['metric', 'imperial'], default: 'metric' },
    ],
    request: {
      method: 'GET',
      url: `${upstream}/orders/{{args.id}}/${n}`,
      query: 'lines={{args.lines}}&units={{args.units}}',
      headers: { 'X-API-Key': '{{secrets.KEY}}' },
    },
    success: [{ status: 200 }, { path: '$.status', equals: 'shipped' }],
  })),
});

export async function runOrder(api: Client, agentId: string, actionId: string): Promise<string> {
  const run = await unwrap(api.POST('/v1/runs', { body: { agentId, actionId, args: { id: 'A7' } } }));
  assert.equal(run.status, 'completed');
  assert.equal((run.result as { id: string }).id, 'A7');
  return run.id;
}
