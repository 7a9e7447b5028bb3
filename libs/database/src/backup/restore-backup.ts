import { StartupError } from '@wakil/settings';
import pg, { type Pool, type PoolClient } from 'pg';
import type { QueryRunner } from 'typeorm';
import { createSchema, lockSchema, type Migration } from '../migration';
import type { Heading, Part, TableStart } from './backup-file';
import { inTransaction, tablesIn } from './catalog';

/** Makes a table that no migration does. The tables whose names sort before it are already loaded. */
export type TableMaker = (table: string, query: (sql: string) => Promise<object[]>) => Promise<void>;

interface Restoring {
  schemas: { name: string; migrations: Migration[]; makeTable?: TableMaker; afterRestore?: string }[];
  /** Of the master keys at hand. */
  keyIds: string[];
  replace?: boolean;
  onProgress?: (rows: number) => void;
}

const IN_USE = `
  SELECT FROM pg_stat_activity WHERE application_name = 'wakil' AND datname = current_database() AND pid <> pg_backend_pid()`;

// The schemas themselves stay, since the user may have no right to make them again.
const CONTENTS = `
  SELECT format('DROP %s IF EXISTS %s CASCADE', type, identity) AS drop
  FROM pg_depend JOIN pg_namespace space ON space.oid = refobjid, pg_identify_object(classid, objid, 0)
  WHERE refclassid = 'pg_namespace'::regclass AND deptype = 'n' AND nspname = ANY($1) ORDER BY type <> 'table'`;

const CONSTRAINTS = `
  SELECT format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname) AS drop,
    format('ALTER TABLE %s ADD CONSTRAINT %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid)) AS add
  FROM pg_constraint WHERE contype IN ('f', 'c') AND connamespace::regnamespace::text = ANY($1)`;

const INDEXES = `
  SELECT format('DROP INDEX %s', indexrelid::regclass) AS drop, pg_get_indexdef(indexrelid) AS add
  FROM pg_index WHERE indrelid = $1::regclass AND NOT EXISTS (SELECT FROM pg_constraint WHERE conindid = indexrelid)`;

/** Drops what a query finds, and gives the statements that bring it back. */
async function setAside(client: PoolClient, query: string, value: unknown): Promise<string[]> {
  const { rows } = await client.query<{ drop: string; add: string }>(query, [value]);
  for (const { drop } of rows) await client.query(drop);
  return rows.map(({ add }) => add);
}

async function makeRoom(client: PoolClient, { schemas, replace }: Restoring): Promise<void> {
  if ((await client.query(IN_USE)).rowCount)
    throw new StartupError('Wakil is using this database. Stop every replica first.');
  // A service that starts meanwhile waits here, before its migrations.
  for (const { name } of schemas) await client.query(lockSchema(name));
  const [table] = await tablesIn(client);
  if (table && !replace)
    throw new StartupError(`The database already has data, such as ${table.name}. --replace deletes it.`);
  await setAside(
    client,
    CONTENTS,
    schemas.map(({ name }) => name),
  );
}

/** As they were at the backup. Wakil's next start brings them up to date, as it does any database. */
async function makeSchemas(
  client: PoolClient,
  { migrations }: Heading,
  { schemas }: Restoring,
): Promise<void> {
  for (const [schema, names] of Object.entries(migrations)) {
    const known = schemas.find(({ name }) => name === schema)?.migrations.map((Step) => new Step()) ?? [];
    const steps = names.flatMap((name) => known.filter((step) => step.name === name));
    if (!steps.length || steps.length < names.length)
      throw new StartupError('The backup was made by a newer Wakil. Upgrade this one.');
    await client.query(
      `${createSchema(schema)}; CREATE TABLE ${schema}.migrations (id serial PRIMARY KEY, timestamp bigint NOT NULL, name varchar NOT NULL)`,
    );
    for (const step of steps) await step.up(client as unknown as QueryRunner);
  }
  // Some migrations add a first row, which the backup has too.
  await client.query(`TRUNCATE ${(await tablesIn(client)).map(({ name }) => name).join()}`);
}

/** Names and types come from the database, so nothing in the file is ever run as SQL. */
async function insertFor(client: PoolClient, start: TableStart, { schemas }: Restoring): Promise<string> {
  const owner = schemas.find(({ name }) => start.table.startsWith(`${name}.`));
  await owner?.makeTable?.(start.table, async (sql) => (await client.query<object>(sql)).rows);
  const table = (await tablesIn(client)).find(({ name }) => name === start.table);
  const columns = start.columns.flatMap(
    (wanted) => table?.columns.filter(({ name }) => name === wanted) ?? [],
  );
  if (!table || columns.length < start.columns.length)
    throw new StartupError(`The backup's table ${start.table} is not as Wakil makes it.`);
  return `INSERT INTO ${table.name} (${columns.map(({ name }) => name).join()}) OVERRIDING SYSTEM VALUE
    SELECT ${columns.map(({ type }, index) => `(item->>${index})::${type}`).join()} FROM jsonb_array_elements($1) item`;
}

async function load(client: PoolClient, parts: AsyncGenerator<Part>, restoring: Restoring): Promise<number> {
  const heading = (await parts.next()).value as Heading;
  if (heading.keyIds.some((id) => !restoring.keyIds.includes(id)))
    throw new StartupError(
      'The backup needs another master key. Set WAKIL_MASTER_KEY to it, or list it in WAKIL_OTHER_MASTER_KEYS.',
    );
  await makeRoom(client, restoring);
  await makeSchemas(client, heading, restoring);
  const constraints = await setAside(client, CONSTRAINTS, Object.keys(heading.migrations));
  // Built at the end, which is several times faster than row by row.
  const indexes: string[] = [];

  let [insert, rows] = ['', 0];
  for await (const part of parts) {
    if (typeof part === 'string') {
      rows += (await client.query(insert, [part])).rowCount ?? 0;
      restoring.onProgress?.(rows);
    } else if ('table' in part) {
      insert = await insertFor(client, part, restoring);
      indexes.push(...(await setAside(client, INDEXES, part.table)));
    } else if ('rows' in part) {
      if (part.rows !== rows) throw new StartupError(`The backup has ${rows} of its ${part.rows} rows.`);
      for (const { name, value } of part.sequences)
        await client.query('SELECT setval($1, $2)', [name, value]);
    }
  }
  for (const { name, afterRestore } of restoring.schemas)
    if (afterRestore && name in heading.migrations) await client.query(afterRestore);
  for (const add of [...indexes, ...constraints]) await client.query(add);
  await client.query(`ANALYZE ${(await tablesIn(client)).map(({ name }) => name).join()}`);
  return rows;
}

/** All of it or nothing. Gives the number of rows. */
export function restoreBackup(
  pool: Pool,
  parts: AsyncGenerator<Part>,
  restoring: Restoring,
): Promise<number> {
  return inTransaction(pool, '', (client) => load(client, parts, restoring)).catch((error: unknown) => {
    throw error instanceof pg.DatabaseError
      ? new StartupError(`Nothing was restored. The database says: ${error.message}`)
      : error;
  });
}
