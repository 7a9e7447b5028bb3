import { unwrap } from '@wakil/client';
import assert from 'node:assert/strict';
import { load } from '../measuring/load';
import { KEY } from '../outside/job';
import { publish } from '../works/wakil';
import type { Part } from './part';
import { runOrder, shopOf } from './shop';

const OWN_AGENTS = 10;
const RUNS_FOR_EACH = 10;

/** The member's team has the oldest agents and runs, so its lists must pass over those of all the others. */
export const teams: Part = {
  title: 'agents in teams of ten',
  sizes: [100, 1000],
  async measure({ bench, table, install }, sizes) {
    const wakil = await install();
    const { api } = wakil;
    let count = 0;
    async function addAgent(): Promise<void> {
      const n = count++;
      const [id, team] = [`shop${n}`, `team${Math.floor(n / OWN_AGENTS)}`];
      const name = `KEY_${n}`;
      const body = { value: KEY, hosts: ['127.0.0.1'], team };
      await unwrap(api.PUT('/v1/secrets/{name}', { params: { path: { name } }, body }));
      const agent = JSON.stringify(shopOf(id, bench.upstream, 1)).replace('secrets.KEY', `secrets.${name}`);
      await publish(api, id, { ...(JSON.parse(agent) as object), team });
      await Promise.all(Array.from({ length: RUNS_FOR_EACH }, () => runOrder(api, id, 'order_0')));
    }
    async function memberAs(role: 'builder' | 'runner') {
      const { key } = await unwrap(api.POST('/v1/keys', { body: { name: role, role, teams: ['team0'] } }));
      return wakil.apiAs(key);
    }
    const [builder, runner] = [await memberAs('builder'), await memberAs('runner')];
    const listing = (length: number, list: () => Promise<{ items: unknown[] }>) => async () =>
      assert.equal((await list()).items.length, length);

    for (const size of sizes) {
      await load(addAgent, 4, () => count < size);
      const agents = listing(OWN_AGENTS, () => unwrap(builder.GET('/v1/agents')));
      await table.time("a member's agents", 'API', agents, 9);
      const secrets = listing(OWN_AGENTS, () => unwrap(builder.GET('/v1/secrets')));
      await table.time("a member's secrets", 'API', secrets, 9);
      const runs = listing(50, () => unwrap(builder.GET('/v1/audit/runs')));
      await table.time("a member's page of the log", 'API', runs, 9);
      await table.time("a member's run", 'API', () => runOrder(runner, 'shop0', 'order_0'), 9);
    }
  },
};
