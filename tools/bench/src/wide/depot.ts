// A returns depot's API and its agent, for the parts that time policies.
import { type Client, type Schemas, unwrap } from '@wakil/client';
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { load } from '../measuring/load';
import { publish } from '../works/wakil';
import type { Setting } from './part';

const NAMES = ['南部鉄器の急須', 'Kain batik tulis', 'Walnut chopping board, 40 cm'];

const parcelOf = (lines: number) => ({
  state: 'delivered',
  lines: Array.from({ length: lines }, (_, n) => ({
    name: NAMES[n % NAMES.length],
    price: 1200.25 + 37 * n,
    returnable: true,
    shipped_at: `2027-01-0${1 + (n % 3)}T0${n % 10}:00:00+09:00`,
  })),
});

const text = (name: string) => ({ name, type: 'string', required: true });

function agentOf(origin: string) {
  const action = (id: string, method: string, path: string, policy: object = {}) => ({
    id,
    name: id,
    type: 'http',
    args: [text('ref')],
    request: { method, url: `${origin}/${path}/{{args.ref}}` },
    ...policy,
  });
  const settle = { action: 'status', args: { ref: '{{run.id}}' }, completed: "result.state == 'done'" };
  return {
    name: 'Depot',
    allowedHosts: ['127.0.0.1'],
    actions: [
      action('parcel', 'GET', 'parcels'),
      action('status', 'GET', 'status'),
      action('check', 'GET', 'done', {
        lookups: { parcel: { action: 'parcel', args: { ref: '{{args.ref}}' } } },
        rules: [
          { require: "parcel.state == 'delivered'", otherwise: 'It has not arrived.' },
          {
            require: 'parcel.lines.all(line, line.returnable && line.price > 0)',
            otherwise: 'It stays with you.',
          },
        ],
      }),
      action('voucher', 'POST', 'done', {
        limits: [{ per: '30d', sum: '12.5', atMost: 5_000_000, by: "'everybody'" }],
      }),
      action('refund', 'POST', 'done', { approval: {} }),
      action('collect', 'POST', 'later', { settle: { ...settle, every: '5s' } }),
    ],
    flow: {
      start: 'which',
      nodes: [
        { id: 'which', type: 'question', next: 'check' },
        { id: 'check', type: 'action', action: 'check', args: { ref: '{{which.text}}' }, next: 'told' },
        { id: 'told', type: 'message', text: 'It is {{check.result.state}}.', next: 'which' },
      ],
    },
  };
}

/** Starts a run, and says yes to it if it asks. */
export async function carryOut(api: Client, actionId: string, ref: string): Promise<Schemas['Run']> {
  const run = await unwrap(api.POST('/v1/runs', { body: { agentId: 'depot', actionId, args: { ref } } }));
  if (run.waitingFor !== 'confirmation') return run;
  return unwrap(api.POST('/v1/runs/{id}/confirm', { params: { path: { id: run.id } } }));
}

/** Carries out so many runs, 32 at a time. Each must come to `expected`, which is a status or a wait. Gives their ids. */
export async function carryOutMany(
  api: Client,
  actionId: string,
  count: number,
  expected: string,
): Promise<string[]> {
  const ids: string[] = [];
  async function one(n: number): Promise<void> {
    const { id, status, waitingFor = status } = await carryOut(api, actionId, `R${count}-${n}`);
    assert.equal(waitingFor, expected);
    ids.push(id);
  }
  await load(one, 32, (made) => made < count);
  return ids;
}

/** A Wakil with the agent `depot`. Its status action says "done" while `depot.hasCollected` is set. */
export async function installDepot({ bench, install }: Setting) {
  const depot = { hasCollected: false };
  const server = createServer(({ url = '' }, response) => {
    const [, kind, ref] = url.split('/');
    const isDone = kind === 'done' || (kind === 'status' && depot.hasCollected);
    const reply = kind === 'parcels' ? parcelOf(Number(ref)) : { state: isDone ? 'done' : 'queued' };
    response
      .writeHead(kind === 'later' ? 202 : 200, { 'content-type': 'application/json' })
      .end(JSON.stringify(reply));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  server.unref();
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const wakil = await install({ WAKIL_PRIVATE_ORIGINS: `${origin},${bench.upstream}` });
  await publish(wakil.api, 'depot', agentOf(origin));
  return { wakil, depot };
}
