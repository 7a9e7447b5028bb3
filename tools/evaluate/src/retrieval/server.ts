import { startStandalone } from '@wakil/cluster';
import type { Hit, SavedSource } from '@wakil/contracts';
import type { Environment } from '@wakil/settings';
import { randomBytes } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { Pool } from 'undici';

export const NO_MODEL = { WAKIL_EMBEDDINGS_URL: '', WAKIL_EMBEDDINGS_MODEL: '' };
const STUCK_MS = 300_000;

export type Server = Awaited<ReturnType<typeof startServer>>;

/** A new standalone Wakil with its embedded database, and the calls that an evaluation makes to it. */
export async function startServer(env: Environment, teardown: { add(step: () => unknown): void }) {
  const dataDir = await mkdtemp(join(tmpdir(), 'wakil-evaluate-'));
  teardown.add(() => rm(dataDir, { recursive: true }));
  const key = randomBytes(24).toString('hex');
  const own = { WAKIL_DATA_DIR: dataDir, WAKIL_HOST: '127.0.0.1', WAKIL_PORT: '0', WAKIL_ADMIN_KEY: key };
  const start = () => startStandalone({ env: { ...env, ...own, DATABASE_URL: '', KAFKA_BROKERS: '' } });
  let wakil = await start();
  let pool = new Pool(wakil.url);
  teardown.add(() => wakil.stop());

  async function restart(): Promise<void> {
    await wakil.stop();
    wakil = await start();
    pool = new Pool(wakil.url);
  }

  async function send<Reply>(method: string, path: string, value?: object): Promise<Reply> {
    const headers = { authorization: `Bearer ${key}`, 'content-type': value && 'application/json' };
    const { statusCode, body } = await pool.request({ method, path, headers, body: JSON.stringify(value) });
    if (statusCode >= 300) throw new Error(`${method} ${path} was refused: ${await body.text()}`);
    return (await body.json()) as Reply;
  }

  async function until(id: string, isDone: (source: SavedSource) => boolean): Promise<SavedSource> {
    for (let moved = Date.now(), pending = 0; Date.now() - moved < STUCK_MS;) {
      const source = await send<SavedSource>('GET', `/v1/knowledge/${id}`);
      if (isDone(source)) return source;
      if (source.pendingEmbeddings !== pending) [moved, pending] = [Date.now(), source.pendingEmbeddings];
      await setTimeout(50);
    }
    throw new Error(`${id} makes no progress:\n${wakil.output()}`);
  }

  /** Resolves once the source's records are searchable by keywords. */
  async function sync(id: string, definition: object): Promise<void> {
    await send('PUT', `/v1/knowledge/${id}`, { name: id, ...definition });
    const { lastSync } = await until(id, (source) => source.lastSync?.status !== 'running');
    if (lastSync?.error) throw new Error(`The sync of ${id} failed: ${lastSync.error.message}`);
  }

  const embedded = (id: string) => until(id, ({ pendingEmbeddings }) => !pendingEmbeddings);
  const ingest = (id: string, definition: object) => sync(id, definition).then(() => embedded(id));

  const search = async (id: string, query: string) =>
    (await send<{ hits: Hit[] }>('POST', '/v1/knowledge/search', { sources: [id], query, topK: 10 })).hits;

  return {
    get url() {
      return wakil.url;
    },
    output: () => wakil.output(),
    stop: () => wakil.stop(),
    restart,
    send,
    sync,
    embedded,
    ingest,
    search,
  };
}
