import { SERVICES } from '@wakil/contracts';
import type { Pool, PoolClient } from 'pg';
import { namingPrivilege } from '../privileges';
import { allowSilence } from '../silence';

export interface Table {
  /** With its schema, and quoted where SQL needs it, like its columns' names. */
  name: string;
  /** Those that are stored, not computed. */
  columns: { name: string; type: string }[];
}

const TABLES = `
  SELECT format('%I.%I', nspname, relname) AS name,
    (SELECT json_agg(json_build_object('name', quote_ident(attname), 'type', format_type(atttypid, atttypmod)) ORDER BY attnum)
     FROM pg_attribute WHERE attrelid = class.oid AND attnum > 0 AND NOT attisdropped AND attgenerated = '') AS columns
  FROM pg_class class JOIN pg_namespace space ON space.oid = relnamespace
  WHERE relkind = 'r' AND nspname = ANY($1) ORDER BY nspname, relname`;

export const tablesIn = async (client: PoolClient): Promise<Table[]> =>
  (await client.query<Table>(TABLES, [SERVICES])).rows;

/** One transaction, however long, in which values read and print the same on every server. */
export async function inTransaction<T>(
  pool: Pool,
  mode: string,
  work: (client: PoolClient) => Promise<T>,
): Promise<T> {
  const client = await pool.connect();
  allowSilence(client);
  try {
    await client.query(
      `BEGIN ${mode}; SET LOCAL datestyle = 'ISO'; SET LOCAL extra_float_digits = 1; SET LOCAL statement_timeout = 0`,
    );
    const result = await work(client);
    await client.query('COMMIT');
    return result;
  } catch (error) {
    await client.query('ROLLBACK').catch(() => undefined);
    return namingPrivilege(error);
  } finally {
    client.release();
  }
}
