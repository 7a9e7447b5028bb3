import { byId, unwrap } from '@wakil/client';
import assert from 'node:assert/strict';
import { EventEmitter, once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { load } from '../measuring/load';
import { publish } from '../works/wakil';
import type { Part } from './part';
import { runOrder, shopOf } from './shop';

const WAIT_MS = 300_000;

/** A help desk that notes the runs that it hears of. Under `/dead` it never answers. */
async function startReceiver() {
  const [heard, news] = [new Set<string>(), new EventEmitter()];
  const server = createServer((request, response) => {
    if (request.url === '/dead') return;
    void json(request).then((event) => {
      heard.add((event as { subject: string }).subject);
      response.end();
      news.emit('heard');
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    async hears(runs: string[]): Promise<void> {
      const signal = AbortSignal.timeout(WAIT_MS);
      for (const id of runs) while (!heard.has(id)) await once(news, 'heard', { signal });
    },
    close: () => server.close().closeAllConnections(),
  };
}

export const webhooks: Part = {
  title: 'events for a webhook, beside a dead one',
  sizes: [1000, 10_000],
  async measure({ bench, table, install }, sizes) {
    const receiver = await startReceiver();
    bench.teardown.add(receiver.close);
    const wakil = await install({ WAKIL_PRIVATE_ORIGINS: `${receiver.origin},${bench.upstream}` });
    const { api } = wakil;
    await publish(api, 'shop', shopOf('shop', bench.upstream, 1));
    for (const id of ['desk', 'dead']) {
      const body = { url: `${receiver.origin}/${id}`, types: ['wakil.run.completed'] };
      await unwrap(api.PUT('/v1/webhooks/{id}', { ...byId(id), body }));
    }
    const run = () => runOrder(api, 'shop', 'order_0');

    for (const size of sizes) {
      await unwrap(api.POST('/v1/webhooks/{id}/pause', byId('desk')));
      const runs: string[] = [];
      await load(
        async () => void runs.push(await run()),
        8,
        (made) => made < size,
      );
      await table.time('deliver them after a pause', 'API', async () => {
        await unwrap(api.POST('/v1/webhooks/{id}/resume', byId('desk')));
        await receiver.hears(runs);
      });
      await table.time(
        'a run, until the receiver hears',
        'API',
        async () => receiver.hears([await run()]),
        9,
      );
      const history = async () => {
        const { items } = await unwrap(api.GET('/v1/webhooks/{id}/deliveries', byId('desk')));
        assert.equal(items.length, 50);
      };
      await table.time('a page of the history', 'API', history, 9);
    }
    receiver.close();
  },
};
