import { byId, type Schemas, unwrap } from '@wakil/client';
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { KEY } from '../outside/job';
import { scratchFolder } from '../works/wakil';
import type { Part } from './part';
import { runOrder, shopOf } from './shop';
import { inStudio, shown } from './studio';

const TYPED = ' Or asks for a receipt.';

async function listTools(url: string): Promise<unknown[]> {
  const reply = await fetch(url, {
    method: 'POST',
    headers: {
      authorization: `Bearer ${KEY}`,
      'content-type': 'application/json',
      accept: 'application/json, text/event-stream',
    },
    body: JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/list' }),
  });
  return (await reply.text()).match(/"name":"order_\d+"/g) ?? [];
}

export const actions: Part = {
  title: 'actions in an agent',
  sizes: [50, 500],
  async measure({ bench, table, install }, sizes) {
    const wakil = await install();
    const { api } = wakil;
    for (const size of sizes) {
      const [id, last] = [`of${size}`, `order_${size - 1}`];
      const agent = shopOf(id, bench.upstream, size) as Schemas['Agent'];
      const save = (n: number) =>
        unwrap(api.PUT('/v1/agents/{id}', { ...byId(id), body: { ...agent, greeting: `Hello ${n}` } }));
      await table.time('save', 'API', async (n) => assert.equal((await save(n)).actions?.length, size), 5);
      await table.time('publish', 'API', async () =>
        assert.equal((await unwrap(api.POST('/v1/agents/{id}/publish', byId(id)))).version, 1),
      );
      await table.time('the first run after it', 'API', () => runOrder(api, id, last));
      const tools = async () => assert.equal((await listTools(`${wakil.url}/mcp/${id}`)).length, size);
      await table.time('tools/list', 'MCP', tools, 5);

      const help = async () => assert.match((await wakil.cli(['help'])).tail, /Exit codes/);
      await table.time('help, which is start-up alone', 'CLI', help, 3);
      const run = async () => assert.match((await wakil.cli(['run', id, last, 'id=A7'])).tail, /price/);
      await table.time('run', 'CLI', run, 3);
      const folder = scratchFolder(bench);
      await table.time('export', 'CLI', async () =>
        assert.match((await wakil.cli(['export', folder, '--agent', id])).tail, /created/),
      );
      await table.time('validate', 'CLI', async () =>
        assert.match((await wakil.cli(['validate', join(folder, 'agents')])).tail, /No faults in 1 file/),
      );
      await save(-1);
      await unwrap(api.POST('/v1/agents/{id}/publish', byId(id)));
      await table.time('apply --publish', 'CLI', async () =>
        assert.match(
          (await wakil.cli(['apply', folder, '--publish'])).tail,
          /updated, published as version 3/,
        ),
      );

      await inStudio(wakil, async (open, page) => {
        await table.time('open the agent', 'studio', () => open(`agents/${id}/actions`, 'order_0'), 3);
        await table.time('open an action', 'studio', () =>
          open(`agents/${id}/actions/${last}`, 'When to use it'),
        );
        await page.getByLabel('When to use it').press('Control+End');
        const typeOne = async (n: number) => {
          await page.keyboard.type(TYPED.charAt(n));
          await shown(page, 'Unsaved changes');
        };
        await table.time('a keystroke, until it is painted', 'studio', typeOne, TYPED.length);
        await table.time('save', 'studio', async () => {
          await page.keyboard.press('Control+s');
          await shown(page, 'Draft saved');
        });
      });
      const draft = await unwrap(api.GET('/v1/agents/{id}', byId(id)));
      assert.equal(draft.actions?.at(-1)?.whenToUse, `${agent.actions?.at(-1)?.whenToUse ?? ''}${TYPED}`);
    }
  },
};
