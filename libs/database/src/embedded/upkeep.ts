import type { Pool } from 'pg';
import { allowSilence } from '../silence';

const CHECKPOINT_AFTER_BYTES = 16 * 1024 * 1024;

const NEGLECTED_TABLES = `
  SELECT relid::regclass::text AS name FROM pg_stat_user_tables
  WHERE n_dead_tup > 50 + n_live_tup / 5 OR n_mod_since_analyze > 1000 + n_live_tup / 2`;

const LOG_SINCE_CHECKPOINT = `SELECT pg_current_wal_lsn() - redo_lsn > $1 AS due FROM pg_control_checkpoint()`;

async function vacuum(pool: Pool, table: string): Promise<void> {
  const client = await pool.connect();
  allowSilence(client);
  await client.query(`VACUUM (ANALYZE) ${table}`).finally(() => client.release());
}

/** What a server's autovacuum and checkpointer do. Without it, PGlite's folder only ever grows. */
export async function keepUp(pool: Pool): Promise<void> {
  await pool.query('SELECT pg_stat_force_next_flush()');
  const tables = await pool.query<{ name: string }>(NEGLECTED_TABLES);
  for (const { name } of tables.rows) await vacuum(pool, name);
  const log = await pool.query<{ due: boolean }>(LOG_SINCE_CHECKPOINT, [CHECKPOINT_AFTER_BYTES]);
  if (log.rows[0]?.due) await pool.query('CHECKPOINT');
}
