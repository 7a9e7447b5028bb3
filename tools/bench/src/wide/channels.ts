import { unwrap } from '@wakil/client';
import { CHANNEL_TYPES } from '@wakil/contracts';
import { type Person, startMessenger } from '@wakil/messenger-stand-ins';
import assert from 'node:assert/strict';
import { load } from '../measuring/load';
import { publish } from '../works/wakil';
import type { Part } from './part';
import { shopOf } from './shop';

const CONNECTIONS = 32;
const BURST_WAIT_MS = 300_000;
const NAMES = { line: 'LINE', whatsapp: 'WhatsApp' } as const;

const FLOW = {
  start: 'which',
  nodes: [
    { id: 'which', type: 'question', next: 'order' },
    { id: 'order', type: 'action', action: 'order_0', args: { id: '{{which.text}}' }, next: 'told' },
    { id: 'told', type: 'message', text: '{{order.result.id}} is {{order.result.status}}.', next: 'which' },
  ],
};

async function ask(person: Person, order: string): Promise<void> {
  await person.say(order);
  await person.until(`${order} is shipped.`, BURST_WAIT_MS);
}

/** Each time runs from the platform's webhook to the answer on the phone, with one action between them. */
export const channels: Part = {
  title: 'people on each messenger',
  sizes: [100, 1000],
  async measure({ bench, table, install }, sizes) {
    const platforms = await Promise.all(CHANNEL_TYPES.map((type) => startMessenger(type)));
    for (const platform of platforms) bench.teardown.add(() => platform.close());
    const origins = [bench.upstream, ...platforms.map(({ url }) => url)];
    const wakil = await install({ WAKIL_PRIVATE_ORIGINS: origins.join() });
    for (const [name, value] of platforms.flatMap(({ secrets }) => Object.entries(secrets))) {
      const body = { value, hosts: ['127.0.0.1'] };
      await unwrap(wakil.api.PUT('/v1/secrets/{name}', { params: { path: { name } }, body }));
    }
    const agent = { ...shopOf('chat', bench.upstream, 1), flow: FLOW };
    await publish(wakil.api, 'chat', { ...agent, channels: platforms.map(({ channel }) => channel) });

    for (const size of sizes)
      for (const platform of platforms) {
        platform.connect(`${wakil.url}/v1/channels/chat/${platform.type}`);
        const way = NAMES[platform.type];
        const people = Array.from({ length: size }, () => platform.person());
        const everyone = (order: string) =>
          load(
            (n) => ask(people[n] as Person, order),
            CONNECTIONS,
            (asked) => asked < size,
          );
        await table.time('a first message from each', way, () => everyone('A1'));
        await table.time('a second from all at once', way, () =>
          Promise.all(people.map((one) => ask(one, 'A2'))),
        );
        await table.time('one message alone', way, (n) => ask(people[n] as Person, 'A3'), 15);
        assert.deepEqual(platform.violations, []);
      }
  },
};
