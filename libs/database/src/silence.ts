import type { Socket } from 'node:net';
import type { Pool, PoolClient } from 'pg';

const MAX_SILENCE_MS = 20_000;

const socketOf = (client: PoolClient) =>
  (client as unknown as { connection: { stream: Socket } }).connection.stream;

/**
 * Cuts a borrowed connection that has gone silent, so that a frozen server is an outage and not a hang.
 * pg's own query timeout would hand the connection back to the pool in the middle of a transaction.
 */
export function cutSilentConnections(pool: Pool, afterMs = MAX_SILENCE_MS): void {
  pool.on('connect', (client) => socketOf(client).on('timeout', () => socketOf(client).destroy()));
  pool.on('acquire', (client) => socketOf(client).setTimeout(afterMs));
  pool.on('release', (_, client) => allowSilence(client));
}

/** For a migration, a vacuum or a held lock, until the connection is given back. */
export function allowSilence(client: PoolClient): void {
  socketOf(client).setTimeout(0);
}
