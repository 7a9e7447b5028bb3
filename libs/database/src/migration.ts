import type { MigrationInterface, QueryRunner } from 'typeorm';

export type Migration = new () => MigrationInterface;

/** A TypeORM migration made of SQL. `writtenOn` (a date or time in ISO form) orders it among the others. */
export function migration(name: string, writtenOn: string, sql: string): Migration {
  return class {
    readonly name = `${name}${Date.parse(writtenOn)}`;

    async up(runner: QueryRunner): Promise<void> {
      await runner.query(sql);
    }

    down(): Promise<void> {
      return Promise.reject(new Error('Migrations only go forward. Restore a backup to go back.'));
    }
  };
}

/** `CREATE SCHEMA IF NOT EXISTS` needs CREATE on the database even where the schema was made in advance. */
export const createSchema = (schema: string): string =>
  `DO $$ BEGIN IF to_regnamespace('${schema}') IS NULL THEN CREATE SCHEMA ${schema}; END IF; END $$`;

/** Held to the end of the transaction by whoever makes or changes a schema's tables. */
export const lockSchema = (schema: string): string =>
  `SELECT pg_advisory_xact_lock(hashtext('wakil ${schema}'))`;
