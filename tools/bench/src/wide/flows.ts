import { byId, type Schemas, unwrap } from '@wakil/client';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Part } from './part';
import { say } from './say';

const VISITORS = 15;
const ORDERS_PER_ROUTE = 10;
const LINE = "{{ item.id }}, {{ item.total | money: 'IDR' }}, {{ item.at | date }}";

const ordersOf = (size: number) =>
  Array.from({ length: size }, (_, n) => ({
    id: `A${1000 + n}`,
    total: 100_000 + n,
    at: '2027-01-02T03:04:05Z',
  }));

const otherRoutes = (count: number) =>
  Array.from({ length: count }, (_, n) => ({
    examples: [`Opening hours of branch ${n}`, `Parking at branch ${n}`],
    next: 'menu',
  }));

const agentOf = (url: string, size: number) => ({
  name: 'Returns',
  allowedHosts: ['127.0.0.1'],
  actions: [{ id: 'orders', name: 'Orders', type: 'http', request: { url } }],
  flow: {
    start: 'menu',
    nodes: [
      { id: 'menu', type: 'question', next: 'intent' },
      {
        id: 'intent',
        type: 'route',
        input: '{{menu.text}}',
        routes: [
          { examples: ['Return an order'], next: 'sure' },
          ...otherRoutes(size / ORDERS_PER_ROUTE - 1),
        ],
      },
      { id: 'sure', type: 'question', text: 'Shall I look?', next: 'orders' },
      { id: 'orders', type: 'action', action: 'orders', next: 'which' },
      { id: 'which', type: 'question', choicesFrom: { list: 'orders.result', label: LINE }, next: 'amount' },
      { id: 'amount', type: 'question', text: 'How much?', expects: 'number', next: 'fits' },
      {
        id: 'fits',
        type: 'condition',
        when: 'amount.value <= which.item.total',
        next: 'list',
        otherwise: 'amount',
      },
      { id: 'list', type: 'question', text: 'Shall I list them?', next: 'all' },
      { id: 'all', type: 'end', text: `{% for item in orders.result %}${LINE}\n{% endfor %}` },
    ],
  },
});

export const flows: Part = {
  title: "items in a flow's list",
  sizes: [50, 500],
  async measure({ bench, table, install }, sizes) {
    const shop = createServer(({ url = '' }, response) =>
      response
        .setHeader('content-type', 'application/json')
        .end(JSON.stringify(ordersOf(Number(url.slice(1))))),
    );
    await once(shop.listen(0, '127.0.0.1'), 'listening');
    const origin = `http://127.0.0.1:${(shop.address() as AddressInfo).port}`;
    const { api, url } = await install({ WAKIL_PRIVATE_ORIGINS: `${origin},${bench.upstream}` });
    for (const size of sizes) {
      const [agentId, last] = [`returns${size}`, `A${999 + size}`];
      const body = agentOf(`${origin}/${size}`, size) as Schemas['Agent'];
      await unwrap(api.PUT('/v1/agents/{id}', { ...byId(agentId), body }));
      await unwrap(api.POST('/v1/agents/{id}/publish', byId(agentId)));
      const sessions = await Promise.all(
        Array.from({ length: VISITORS }, () => unwrap(api.POST('/v1/sessions', { body: { agentId } }))),
      );
      const time = (feature: string, content: string, expected: string) =>
        table.time(
          feature,
          'chat',
          (n) => say(`${url}/v1/conversations/${agentId}`, sessions[n]?.token ?? '', content, expected),
          VISITORS,
        );
      await time(
        'route a text, among a tenth as many routes',
        'I would like to return my order',
        'Shall I look?',
      );
      await time('fetch them, and offer them as choices', 'Go on', 'A1029');
      await time('pick one by its number', 'A1029', 'How much?');
      await time('read an amount, and compare it', '50rb', 'Shall I list them?');
      await time('print all, with money and dates', 'Go on', last);
    }
    shop.close();
  },
};
