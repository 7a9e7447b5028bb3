import { HIGH_VISITOR_LIMITS } from '@wakil/cluster';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import type { Bench } from '../measuring/bench';
import { type Call, orderCall } from '../measuring/load';
import { agentFor, KEY } from '../outside/job';

export const STANDALONE = ['dist/apps/standalone/src/main.js', 'serve'];
const REPLICATION_MS = 1500;

export type Wakil = Awaited<ReturnType<typeof startWakil>>;

export function scratchFolder({ teardown }: Bench): string {
  const folder = mkdtempSync(join(tmpdir(), 'wakil-bench-'));
  teardown.add(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Wakil with its defaults but for a visitor's limits, and the job's agent. */
export async function startWakil(bench: Bench, args: string[], env: Record<string, string> = {}) {
  const keys = { WAKIL_ADMIN_KEY: KEY, WAKIL_MASTER_KEY: KEY + KEY };
  const served = await bench.serve({
    args,
    env: {
      ...keys,
      ...HIGH_VISITOR_LIMITS,
      WAKIL_DATA_DIR: scratchFolder(bench),
      WAKIL_PRIVATE_ORIGINS: bench.upstream,
      ...env,
    },
    readyAt: '/readyz',
  });
  const bearer = (token: string) => ({ authorization: `Bearer ${token}` });
  async function api<Reply>(method: string, path: string, body?: object, token = KEY): Promise<Reply> {
    const reply = await fetch(served.url + path, {
      method,
      headers: bearer(token),
      body: JSON.stringify(body),
    });
    if (!reply.ok) throw new Error(`${method} ${path}: ${await reply.text()}`);
    return (await reply.json()) as Reply;
  }
  await api('PUT', '/v1/secrets/KEY', { value: KEY, hosts: ['127.0.0.1'] });
  await api('PUT', '/v1/agents/bench', agentFor(bench.upstream));
  await api('POST', '/v1/agents/bench/publish');
  const { key } = await api<{ key: string }>('POST', '/v1/keys', { name: 'Bench', role: 'runner' });
  await setTimeout(REPLICATION_MS);

  const visit = () => api<{ id: string; token: string }>('POST', '/v1/sessions', { agentId: 'bench' });
  const logged = async () => (await api<{ sequence: number }>('GET', '/v1/audit/checkpoint')).sequence;
  const run = (actionId: string, token: string) =>
    orderCall(`${served.url}/v1/runs`, bearer(token), (id) => ({ agentId: 'bench', actionId, args: { id } }));
  return {
    ...served,
    visit,
    publicRun: run('get_order', key),
    mcpCall: orderCall(
      `${served.url}/mcp/bench`,
      { ...bearer(key), accept: 'application/json, text/event-stream' },
      (id) => ({
        jsonrpc: '2.0',
        id,
        method: 'tools/call',
        params: { name: 'get_order', arguments: { id } },
      }),
    ),
    /** By 32 visitors in turn. */
    async privateRun(): Promise<Call> {
      const calls: Call[] = [];
      while (calls.length < 32) {
        const { id, token } = await visit();
        await api('POST', `/v1/sessions/${id}/login`, { args: {} }, token);
        calls.push(run('my_order', token));
      }
      return (n) => (calls[n % calls.length] as Call)(n);
    },
    async logFromNow() {
      const from = await logged();
      return async (more: number) => {
        while ((await logged()) < from + more) await setTimeout(20);
      };
    },
  };
}
