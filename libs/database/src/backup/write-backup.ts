import { SERVICES } from '@wakil/contracts';
import { StartupError } from '@wakil/settings';
import type { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import type { Pool, PoolClient } from 'pg';
import { type Ending, FORMAT, type Heading, lineOf, type TableStart } from './backup-file';
import { inTransaction, type Table, tablesIn } from './catalog';

const SMALL_BYTES = 16_000;

const SEQUENCES = `
  SELECT format('%I.%I', schemaname, sequencename) AS name, last_value::text AS value
  FROM pg_sequences WHERE schemaname = ANY($1) AND last_value IS NOT NULL`;

async function headingOf(client: PoolClient, tables: Table[]): Promise<Heading> {
  const schemas = SERVICES.filter((schema) => tables.some(({ name }) => name === `${schema}.migrations`));
  if (!schemas.length) throw new StartupError('The database holds no data of Wakil.');
  const migrations: Heading['migrations'] = {};
  const keyIds = new Set<string>();
  for (const schema of schemas) {
    const ran = await client.query<{ name: string }>(`SELECT name FROM ${schema}.migrations ORDER BY id`);
    migrations[schema] = ran.rows.map(({ name }) => name);
    const keys = await client.query<{ key_id: string }>(`SELECT key_id FROM ${schema}.master_keys`);
    for (const { key_id } of keys.rows) keyIds.add(key_id);
  }
  return { format: FORMAT, time: new Date().toISOString(), migrations, keyIds: [...keyIds] };
}

/** Small rows come by the thousand and large ones alone, so that memory stays bounded. */
async function* batchesOf(client: PoolClient, { name, columns }: Table): AsyncGenerator<unknown[]> {
  const values = columns.map((column) => `${column.name}::text`).join();
  const sizes = columns
    .filter(({ type }) => /^(text|bytea|json)/.test(type))
    .map((column) => `coalesce(octet_length(${column.name}${column.type === 'bytea' ? '' : '::text'}), 0)`);
  for (const [test, count] of [
    ['<=', 1000],
    ['>', 1],
  ] as const) {
    await client.query(
      `DECLARE backup NO SCROLL CURSOR FOR SELECT ${values} FROM ${name} WHERE ${[0, ...sizes].join('+')} ${test} ${SMALL_BYTES}`,
    );
    for (;;) {
      const { rows } = await client.query({ text: `FETCH ${count} FROM backup`, rowMode: 'array' });
      if (!rows.length) break;
      yield rows;
    }
    await client.query('CLOSE backup');
  }
}

/** Every service's data as it is at one moment. It holds one connection throughout. */
export function writeBackup(
  pool: Pool,
  target: () => Writable,
  onProgress?: (rows: number) => void,
): Promise<void> {
  return inTransaction(pool, 'ISOLATION LEVEL REPEATABLE READ READ ONLY', async (client) => {
    const tables = await tablesIn(client);
    const heading = await headingOf(client, tables);
    async function* lines() {
      yield lineOf(heading);
      let rows = 0;
      for (const table of tables) {
        yield lineOf({
          table: table.name,
          columns: table.columns.map(({ name }) => name),
        } satisfies TableStart);
        for await (const batch of batchesOf(client, table)) {
          rows += batch.length;
          onProgress?.(rows);
          yield lineOf(batch);
        }
      }
      const sequences = (await client.query<Ending['sequences'][0]>(SEQUENCES, [SERVICES])).rows;
      yield lineOf({ sequences, rows } satisfies Ending);
    }
    await pipeline(lines(), createGzip({ level: 1 }), target());
  });
}
