import { parseJson, stringifyJson } from '@wakil/json';
import { StartupError } from '@wakil/settings';
import type { Pool, PoolClient } from 'pg';
import {
  DataSource,
  type EntityManager,
  type EntitySchema,
  MigrationExecutor,
  type ValueTransformer,
} from 'typeorm';
import type { DatabaseFiles, DatabaseServer } from './database-server';
import { createSchema, lockSchema, type Migration } from './migration';
import { namingPrivilege } from './privileges';
import { type Prepared, rowsOf } from './prepared';
import { allowSilence } from './silence';

/** For a text column that holds JSON. jsonb would reorder members and refuse a NUL. */
export const asJson: ValueTransformer = {
  to: (value: unknown) => (value === null || value === undefined ? value : stringifyJson(value)),
  from: (text: string | null) => (text === null ? null : parseJson(text, Infinity)),
};

/** A stand-in for the pg module that lends TypeORM the process's pool, in place of one of its own. */
const lend = (pool: Pool) => ({
  Pool: class {
    connect = pool.connect.bind(pool);
    on = () => this;
    end = (done: () => void) => done();
  },
});

export type Entity = (new () => object) | EntitySchema;

interface SchemaDefinition {
  schema: string;
  entities: Entity[];
  migrations: Migration[];
}

function migrate(source: DataSource, schema: string): Promise<void> {
  return source.transaction(async (tx) => {
    allowSilence((await tx.queryRunner?.connect()) as PoolClient);
    await tx.query(`${lockSchema(schema)}; ${createSchema(schema)}`);
    const executor = new MigrationExecutor(source, tx.queryRunner);
    const known = new Set(source.migrations.map(({ name }) => name));
    const unknown = (await executor.getExecutedMigrations()).find(({ name }) => !known.has(name));
    if (unknown)
      throw new StartupError(
        `The database was written by a newer Wakil (migration ${unknown.name}). Upgrade this one.`,
      );
    await executor.executePendingMigrations();
  });
}

/**
 * One service's schema. PGlite has a single connection, so inside a transaction every statement must go
 * through the transaction's own manager, and nothing may wait for the network.
 */
export class Database {
  private constructor(
    readonly schema: string,
    readonly manager: EntityManager,
    readonly pool: Pool,
    readonly vacuumsOften: boolean,
    readonly files?: DatabaseFiles,
  ) {}

  /** Opens the schema and brings it up to date. Replicas that start together take turns. */
  static async open(
    { pool, vacuumsOften = false, files }: DatabaseServer,
    definition: SchemaDefinition,
  ): Promise<Database> {
    const { schema, entities, migrations } = definition;
    const connect = (parts: Partial<SchemaDefinition>) =>
      new DataSource({
        type: 'postgres',
        driver: lend(pool),
        installExtensions: false,
        schema,
        ...parts,
      }).initialize();
    // Apart from the entities, for whose generated columns TypeORM would add a table that no migration makes.
    await migrate(await connect({ migrations }), schema).catch(namingPrivilege);
    return new Database(schema, (await connect({ entities })).manager, pool, vacuumsOften, files);
  }

  /** One statement, outside any transaction, without TypeORM's cost. */
  async rows<Row extends object>(sql: string | Prepared, values?: unknown[]): Promise<Row[]> {
    const client = await this.pool.connect();
    try {
      return await rowsOf<Row>(client, sql, values);
    } finally {
      client.release();
    }
  }
}
