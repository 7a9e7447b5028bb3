import { hash } from 'node:crypto';
import type { PoolClient } from 'pg';
import type { EntityManager } from 'typeorm';

export interface Prepared {
  name: string;
  text: string;
}

/**
 * A statement that each connection parses and plans once. Only for one whose best plan does not depend on its
 * values: an insert, or a lookup by a unique key. It is planned anew when its tables are analysed.
 */
export const prepared = (text: string): Prepared => ({ name: hash('sha1', text), text });

// A copy, since pg writes the values into the object that it is given.
export const rowsOf = async <Row extends object>(
  client: PoolClient,
  sql: string | Prepared,
  values?: unknown[],
): Promise<Row[]> =>
  (await client.query<Row>(typeof sql === 'string' ? { text: sql, values } : { values, ...sql })).rows;

/** `Database.rows`, inside a transaction. */
export const rowsIn = async <Row extends object>(
  tx: EntityManager,
  sql: Prepared,
  values?: unknown[],
): Promise<Row[]> => rowsOf((await tx.queryRunner?.connect()) as PoolClient, sql, values);

/**
 * Selected or returned by a statement, it commits without waiting for the disk. Only for a change that may be lost in
 * a crash of the database. The next ordinary commit takes it to the disk too.
 */
export const WITHOUT_FSYNC = `set_config('synchronous_commit', 'off', true)`;
