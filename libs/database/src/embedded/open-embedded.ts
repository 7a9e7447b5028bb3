import { Loop } from '@wakil/background';
import { StartupError } from '@wakil/settings';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
import pg from 'pg';
import type { DatabaseServer } from '../database-server';
import { cutSilentConnections } from '../silence';
import { bytesIn, copyRunning } from './copy-running';
import { DatabaseThread } from './database-thread';
import { keepUp } from './upkeep';
import { WorkerSocket } from './worker-socket';

const UPKEEP_EVERY_MS = 10_000;
/** Far above any slow statement, since a hang ends the whole process. */
const HANGS_AFTER_MS = 60_000;

function startUpkeep(pool: pg.Pool): Loop {
  const upkeep = new Loop('Database upkeep', () => keepUp(pool).then(() => UPKEEP_EVERY_MS));
  upkeep.start();
  return upkeep;
}

/** PGlite in `folder`, behind a pool of one connection. The caller holds the folder's lock. */
export async function openEmbedded(folder: string): Promise<DatabaseServer> {
  // Resolved through package.json, which finds the built file from the tests' sources as well.
  const worker = new Worker(createRequire(import.meta.url).resolve('#pglite-worker'), { workerData: folder });
  const [first] = (await once(worker, 'message').catch((error: unknown) => [
    (error as Error).message,
  ])) as unknown[];
  if (typeof first === 'string')
    throw new StartupError(`The embedded database in WAKIL_DATA_DIR (${folder}) does not open: ${first}`);
  const thread = new DatabaseThread(worker, folder);
  const pool = new pg.Pool({
    stream: () => new WorkerSocket(thread),
    user: 'postgres',
    database: 'postgres',
    ssl: false,
    max: 1,
    idleTimeoutMillis: 0,
  });
  // `stopped` tells of a lost connection. Unheard, these events would end the process with a stack trace.
  pool.on('error', () => undefined).on('connect', (client) => client.on('error', () => undefined));
  cutSilentConnections(pool, HANGS_AFTER_MS);
  let upkeep = startUpkeep(pool);
  async function copyTo(target: string, signal: AbortSignal): Promise<void> {
    await upkeep.stop();
    await copyRunning(pool, folder, target, signal).finally(() => (upkeep = startUpkeep(pool)));
  }
  return {
    pool,
    stopped: thread.stopped,
    vacuumsOften: true,
    files: { bytes: () => bytesIn(folder), copyTo },
    async close() {
      await upkeep.stop();
      await pool.end();
      await thread.close();
    },
  };
}
