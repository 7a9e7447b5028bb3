// A pooler such as PgBouncer may give each transaction to another server process.
import type { Pool, PoolClient } from 'pg';

/** That process has never heard of a prepared statement's name. This covers the statements of libraries too. */
function leaveOutNames(client: PoolClient): void {
  const query = client.query.bind(client) as (...given: unknown[]) => unknown;
  Object.assign(client, {
    query: (statement: string | object, ...rest: unknown[]) =>
      query(typeof statement === 'string' ? statement : { ...statement, name: undefined }, ...rest),
  });
}

/**
 * Makes the pool's first connection, and says whether it goes through a pooler. One shows itself by greeting with a
 * process id of its own making.
 */
export async function adaptToPooler(pool: Pool): Promise<boolean> {
  const client = await pool.connect();
  try {
    const { rows } = await client.query<{ pid: number }>('SELECT pg_backend_pid() AS pid');
    if (rows[0]?.pid === (client as PoolClient & { processID: number }).processID) return false;
    leaveOutNames(client);
    pool.on('connect', leaveOutNames);
    return true;
  } finally {
    client.release();
  }
}
