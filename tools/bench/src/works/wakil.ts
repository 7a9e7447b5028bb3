import { byId, type Client, createClient, type Schemas, unwrap } from '@wakil/client';
import { HIGH_VISITOR_LIMITS } from '@wakil/cluster';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import type { Bench, Served } from '../measuring/bench';
import { type Call, orderCall, orderToolCall } from '../measuring/load';
import { agentFor, KEY } from '../outside/job';

export const STANDALONE = ['dist/apps/standalone/src/main.js', 'serve'];
export const MASTER_KEY = KEY + KEY;
export const REPLICATION_MS = 1500;

export type Wakil = Awaited<ReturnType<typeof startWakil>>;

export function scratchFolder({ teardown }: Bench): string {
  const folder = mkdtempSync(join(tmpdir(), 'wakil-bench-'));
  teardown.add(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Wakil's defaults but for a visitor's limits, and a new data folder. */
export const settingsFor = (bench: Bench) => ({
  ...HIGH_VISITOR_LIMITS,
  WAKIL_ADMIN_KEY: KEY,
  WAKIL_MASTER_KEY: MASTER_KEY,
  WAKIL_PRIVATE_ORIGINS: bench.upstream,
  WAKIL_DATA_DIR: scratchFolder(bench),
});

export async function publish(api: Client, id: string, agent: object): Promise<void> {
  await unwrap(api.PUT('/v1/agents/{id}', { ...byId(id), body: agent as Schemas['Agent'] }));
  await unwrap(api.POST('/v1/agents/{id}/publish', byId(id)));
}

/** How many entries the log has had. */
export const logged = async (api: Client): Promise<number> =>
  (await unwrap(api.GET('/v1/audit/checkpoint'))).sequence;

/** A Wakil with the job's agent. */
export async function startWakil(bench: Bench, args: string[], env: Record<string, string> = {}) {
  return withJob(
    bench,
    await bench.serve({ args, env: { ...settingsFor(bench), ...env }, readyAt: '/readyz' }),
  );
}

/** Gives the job's agent to a Wakil that runs. */
export async function withJob(bench: Bench, served: Served) {
  const api = createClient(served.url, () => KEY);
  const secret = { value: KEY, hosts: ['127.0.0.1'] };
  await unwrap(api.PUT('/v1/secrets/{name}', { params: { path: { name: 'KEY' } }, body: secret }));
  await publish(api, 'bench', agentFor(bench.upstream));
  const { key } = await unwrap(api.POST('/v1/keys', { body: { name: 'Bench', role: 'runner' } }));
  await setTimeout(REPLICATION_MS);

  const bearer = (token: string) => ({ authorization: `Bearer ${token}` });
  const visit = () => unwrap(api.POST('/v1/sessions', { body: { agentId: 'bench' } }));
  const run = (actionId: string, token: string, idHeader?: string) =>
    orderCall(
      `${served.url}/v1/runs`,
      bearer(token),
      (id) => ({ agentId: 'bench', actionId, args: { id } }),
      idHeader,
    );
  return {
    ...served,
    key,
    visit,
    publicRun: run('get_order', key),
    keyedRun: run('get_order', key, 'idempotency-key'),
    mcpCall: orderToolCall(`${served.url}/mcp/bench`, bearer(key)),
    currentMcpCall: orderToolCall(`${served.url}/mcp/bench`, bearer(key), 2026),
    /** By 32 visitors in turn. */
    async privateRun(): Promise<Call> {
      const calls: Call[] = [];
      while (calls.length < 32) {
        const { id, token } = await visit();
        const visitor = createClient(served.url, () => token);
        await unwrap(visitor.POST('/v1/sessions/{id}/login', { ...byId(id), body: { args: {} } }));
        calls.push(run('my_order', token));
      }
      return (n) => (calls[n % calls.length] as Call)(n);
    },
    async logFromNow() {
      const from = await logged(api);
      return async (more: number) => {
        while ((await logged(api)) < from + more) await setTimeout(20);
      };
    },
  };
}
