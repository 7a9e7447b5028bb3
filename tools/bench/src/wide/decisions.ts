import { byId, unwrap } from '@wakil/client';
import assert from 'node:assert/strict';
import { setTimeout } from 'node:timers/promises';
import { carryOutMany, installDepot } from './depot';
import type { Part } from './part';
import { inStudio } from './studio';

const TIMES = 21;

export const decisions: Part = {
  title: 'runs that wait for an approval, and for a result',
  sizes: [500, 5000],
  async measure(setting, sizes) {
    const { table } = setting;
    for (const size of sizes) {
      const { wakil, depot } = await installDepot(setting);
      const { api } = wakil;
      const total = async (needs: 'approval' | 'settling') =>
        (await unwrap(api.GET('/v1/runs', { params: { query: { needs } } }))).total;

      const refunds = await carryOutMany(api, 'refund', size, 'approval');
      await table.time(
        'list the approvals',
        'API',
        async () => assert.equal(await total('approval'), size),
        TIMES,
      );
      await inStudio(wakil, (open) =>
        table.time('list the approvals', 'studio', () => open('inbox/approvals', 'Show more'), 3),
      );
      async function approve(n: number): Promise<void> {
        const run = await unwrap(
          api.POST('/v1/runs/{id}/approve', { ...byId(refunds[n] as string), body: {} }),
        );
        assert.equal(run.status, 'completed');
      }
      await table.time('approve one', 'API', approve, TIMES);

      const collections = await carryOutMany(api, 'collect', size, 'result');
      async function settle(n: number): Promise<void> {
        const request = { ...byId(collections[n] as string), body: { status: 'completed' as const } };
        assert.equal((await unwrap(api.POST('/v1/runs/{id}/settle', request))).status, 'completed');
      }
      await table.time('settle one, while all are asked about', 'API', settle, TIMES);
      await table.time('settle all by the status action', 'API', async () => {
        depot.hasCollected = true;
        while (await total('settling')) await setTimeout(250);
      });
      await wakil.stop();
    }
  },
};
