import { type Database, migration, type Migration } from '@wakil/database';
import { RateLimiterPostgres } from 'rate-limiter-flexible';
import { EntitySchema } from 'typeorm';

// The library names its prepared statements after the table alone, and services can share a connection.
const tableOf = (schema: string) => `${schema}_rates`;

export const ratesMigration = (schema: string): Migration =>
  migration(
    'Rates',
    '2027-01-02T09:00Z',
    `-- Counts may be lost in a crash, so they never wait for the disk.
     CREATE UNLOGGED TABLE ${schema}.${tableOf(schema)} (key text PRIMARY KEY, points int NOT NULL, expire bigint);`,
  );

/** The columns that rate-limiter-flexible expects. */
export const ratesEntity = (schema: string): EntitySchema =>
  new EntitySchema<{ key: string; points: number; expire: string | null }>({
    name: tableOf(schema),
    columns: {
      key: { type: 'text', primary: true },
      points: { type: 'int' },
      expire: { type: 'bigint', nullable: true },
    },
  });

export const oldRates = (schema: string) => ({
  table: tableOf(schema),
  where: 'expire < $1',
  values: [Date.now()],
});

/** Counts by name in fixed windows, in the service's schema. `id` is unique in the service. */
export const openCounter = (
  { pool, schema }: Database,
  { id, limit, seconds }: { id: string; limit: number; seconds: number },
): RateLimiterPostgres =>
  new RateLimiterPostgres({
    storeClient: pool,
    storeType: 'pool',
    schemaName: schema,
    tableName: tableOf(schema),
    tableCreated: true,
    clearExpiredByTimeout: false,
    keyPrefix: id,
    points: limit,
    duration: seconds,
  });
