import { Logger } from '@nestjs/common';
import { Loop } from '@wakil/background';
import { StartupError } from '@wakil/settings';
import pg from 'pg';
import type { DatabaseServer } from './database-server';
import { adaptToPooler } from './pooler';
import { allowSilence, cutSilentConnections } from './silence';

const LOCK_NOT_AVAILABLE = '55P03';

// Each waits a moment, for PostgreSQL to notice that a killed holder is gone.
const SESSION_LOCK = `SET lock_timeout = '3s'; SELECT pg_advisory_lock(hashtext('wakil standalone'))`;
/** A pooler lends a server process only for a transaction. This one holds no snapshot, so vacuums go on. */
const TRANSACTION_LOCK = `
  BEGIN ISOLATION LEVEL READ COMMITTED; SET LOCAL idle_in_transaction_session_timeout = 0; SET LOCAL lock_timeout = '3s';
  SELECT pg_advisory_xact_lock(hashtext('wakil standalone'))`;

const UNTRUSTED = /CERT|UNABLE_TO_VERIFY|UNABLE_TO_GET_ISSUER/;
const CERTIFICATE_ADVICE =
  ". Wakil verifies the server's certificate and name, also with sslmode=require. Name its authority's file with " +
  'sslrootcert=, or use sslmode=no-verify to encrypt without verifying.';

/** Holds a lock for as long as its connection lives, and takes it again after PostgreSQL restarts. */
async function claimDatabase(pool: pg.Pool, lock: string): Promise<() => Promise<void>> {
  let holder: pg.PoolClient | undefined;
  async function claim(): Promise<number> {
    if (holder) return 1000;
    const client = await pool.connect();
    client.once('error', () => {
      if (holder !== client) return;
      holder = undefined;
      client.release(true);
    });
    try {
      await client.query(lock);
    } catch (error) {
      client.release(true);
      if ((error as pg.DatabaseError).code !== LOCK_NOT_AVAILABLE) throw error;
      throw new StartupError(
        'Another Wakil is using the database at DATABASE_URL. Stop it, or set KAFKA_BROKERS on both.',
      );
    }
    allowSilence(client);
    holder = client;
    return 1000;
  }
  await claim();
  const loop = new Loop('Database lock', claim);
  loop.start();
  return async () => {
    await loop.stop();
    holder?.release(true);
  };
}

/** `exclusive` is for a process that has no broker, so that a second one would miss its events. */
export async function openPostgres(url: string, { exclusive = false } = {}): Promise<DatabaseServer> {
  const pool = new pg.Pool({
    connectionString: url,
    application_name: 'wakil',
    connectionTimeoutMillis: 10_000,
    keepAlive: true,
  });
  pool.on('error', ({ message }) => Logger.warn(`A connection was lost: ${message}`, 'Database'));
  // A lost connection fails the query that uses it. Unheard, its error event would also end the process.
  pool.on('connect', (client) => client.on('error', () => undefined));
  cutSilentConnections(pool);
  try {
    const lock = (await adaptToPooler(pool)) ? TRANSACTION_LOCK : SESSION_LOCK;
    const release = exclusive ? await claimDatabase(pool, lock) : undefined;
    return {
      pool,
      async close() {
        await release?.();
        await pool.end();
      },
    };
  } catch (error) {
    await pool.end();
    if (error instanceof StartupError) throw error;
    const { message, code } = error as NodeJS.ErrnoException;
    const advice = UNTRUSTED.test(String(code)) ? CERTIFICATE_ADVICE : '';
    throw new StartupError(
      `PostgreSQL cannot be reached at DATABASE_URL: ${message || String(code)}${advice}`,
    );
  }
}
