import { migration, type Migration } from '@wakil/database';
import { EntitySchema } from 'typeorm';

// The library names its prepared statements after the table alone, and services can share a connection.
export const tableOf = (schema: string) => `${schema}_rates`;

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
