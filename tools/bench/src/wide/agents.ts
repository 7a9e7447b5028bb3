import { byId, type Client, unwrap, uploadFile } from '@wakil/client';
import assert from 'node:assert/strict';
import { load } from '../measuring/load';
import { publish, scratchFolder } from '../works/wakil';
import type { Part } from './part';
import { originOf, runOrder, shopOf } from './shop';
import { inStudio } from './studio';

const ACTIONS = 5;
const MORE = 5;

async function preflight(url: string, origin: string): Promise<void> {
  const headers = { origin, 'access-control-request-method': 'POST' };
  const reply = await fetch(`${url}/v1/runs`, { method: 'OPTIONS', headers });
  assert.equal(reply.headers.get('access-control-allow-origin'), origin);
}

async function findUses(api: Client, agentId: string): Promise<void> {
  const { items } = await unwrap(api.GET('/v1/secrets/uses'));
  assert.equal(items.filter(({ id }) => id === agentId).length, 2 * ACTIONS);
}

/** A source can be deleted only if no agent searches it. */
async function addAndDelete(api: Client): Promise<void> {
  const { sha256 } = await uploadFile(api, new Blob(['[{"id": 1, "title": "Hours"}]']));
  const body = { name: 'Hours', file: { name: 'hours.json', sha256 } };
  await unwrap(api.PUT('/v1/knowledge/{id}', { ...byId('hours'), body }));
  await unwrap(api.DELETE('/v1/knowledge/{id}', byId('hours')));
}

export const agents: Part = {
  title: 'agents',
  sizes: [100, 1000],
  async measure({ bench, table, install }, sizes) {
    const wakil = await install();
    // The job's agent is the first.
    let count = 1;
    function addOne(): Promise<void> {
      const id = `shop${++count}`;
      return publish(wakil.api, id, shopOf(id, bench.upstream, ACTIONS));
    }
    for (const size of sizes) {
      await load(addOne, 4, () => count < size - MORE);
      await table.time('save and publish one more', 'API', addOne, MORE);
      const last = `shop${size}`;
      const list = async () => assert.equal((await unwrap(wakil.api.GET('/v1/agents'))).items.length, size);
      await table.time('list', 'API', list, 9);
      await table.time('a run', 'API', () => runOrder(wakil.api, last, 'order_0'), 51);
      await table.time('a CORS preflight', 'API', () => preflight(wakil.url, originOf(last)), 51);
      await table.time('where the secrets are used', 'API', () => findUses(wakil.api, last), 5);
      await table.time('add a source, and delete it', 'API', () => addAndDelete(wakil.api), 5);
      await inStudio(wakil, async (open) => {
        await table.time('list, until its top is shown', 'studio', () => open('agents', 'Shop shop'), 3);
        await table.time(
          'list, until all of it is',
          'studio',
          () => open('agents', `Shop shop${size - 1}`),
          3,
        );
      });

      const folder = scratchFolder(bench);
      const command = (name: string, ending: RegExp) =>
        table.time(name, 'CLI', async () => {
          const { tail, lines } = await wakil.cli([...name.split(' '), folder]);
          assert.match(tail, ending);
          assert.equal(lines, size);
        });
      await command('export', /created\n$/);
      await command('apply --dry-run', /would be unchanged\n$/);
      await command('apply --publish', /unchanged\n$/);
      table.note('restart', 'process', await wakil.restart());
      await runOrder(wakil.api, last, 'order_0');
    }
  },
};
