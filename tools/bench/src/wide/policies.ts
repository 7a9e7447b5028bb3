import { unwrap } from '@wakil/client';
import assert from 'node:assert/strict';
import { KEY } from '../outside/job';
import { carryOut, carryOutMany, installDepot } from './depot';
import type { Part } from './part';
import { say } from './say';

const TIMES = 21;
const AT_ONCE = 320;

async function callTool(url: string, name: string, args: object): Promise<string> {
  const reply = await fetch(`${url}/mcp/depot`, {
    method: 'POST',
    headers: {
      authorization: `Bearer ${KEY}`,
      'content-type': 'application/json',
      accept: 'application/json, text/event-stream',
    },
    body: JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/call', params: { name, arguments: args } }),
  });
  return reply.text();
}

export const lookups: Part = {
  title: 'items that a rule looks up and walks',
  sizes: [50, 500],
  async measure(setting, sizes) {
    const [{ table }, { wakil }] = [setting, await installDepot(setting)];
    const { api, url } = wakil;
    for (const ref of sizes.map(String)) {
      const run = async () => assert.equal((await carryOut(api, 'check', ref)).status, 'completed');
      await table.time('a run', 'API', run, TIMES);
      await table.time(
        'a run',
        'MCP',
        async () => assert.match(await callTool(url, 'check', { ref }), /"isError":false/),
        TIMES,
      );
      const { token } = await unwrap(api.POST('/v1/sessions', { body: { agentId: 'depot' } }));
      await table.time(
        'a run',
        'chat',
        () => say(`${url}/v1/conversations/depot`, token, ref, 'It is done.'),
        TIMES,
      );
      await table.time(
        'a run',
        'CLI',
        async () => assert.match((await wakil.cli(['run', 'depot', 'check', `ref=${ref}`])).tail, /done/),
        3,
      );
      await carryOutMany(api, 'check', 1000, 'completed');
      await table.time('try the rules on the last 1,000 runs', 'API', async () => {
        const query = { agentId: 'depot', actionId: 'check' };
        assert.equal((await unwrap(api.GET('/v1/audit/replay', { params: { query } }))).passed, 1000);
      });
    }
  },
};

export const limits: Part = {
  title: 'writes that one limit has counted',
  sizes: [1000, 10_000],
  async measure(setting, sizes) {
    const [{ table }, { wakil }] = [setting, await installDepot(setting)];
    const { api } = wakil;
    let counted = 0;
    for (const size of sizes) {
      counted += (await carryOutMany(api, 'voucher', size - counted, 'completed')).length;
      const run = async (n: number) =>
        assert.equal((await carryOut(api, 'voucher', `V${n}`)).status, 'completed');
      await table.time('one more, with its yes', 'API', run, TIMES);
      await table.time(`${AT_ONCE} more, 32 at a time`, 'API', () =>
        carryOutMany(api, 'voucher', AT_ONCE, 'completed'),
      );
      counted += TIMES + AT_ONCE;
    }
  },
};
