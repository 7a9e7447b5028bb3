import type { Type } from '@nestjs/common';
import type { ReplicaKind, ServiceName } from '@wakil/contracts';
import type { Migration, TableMaker } from '@wakil/database';
import { oldRates, ratesMigration } from '@wakil/limits';
import { outboxMigration } from '@wakil/messaging';
import type { Settings } from '@wakil/settings';
import { masterKeyMigration } from './master-keys/master-keys';
import { replicatedSecrets, type Resealer } from './master-keys/resealers';
import { replicaMigration } from './replica/replica-table';
import { type GaugeDefinition, outboxAge } from './upkeep/gauges';
import type { Trim } from './upkeep/trimmer';

/** A service's root module, and its schema. Migrating and restoring use the schema without starting Nest. */
export interface Service {
  /** Also the name of its schema. */
  name: ServiceName;
  module: Type;
  /** The configuration that it keeps a copy of. */
  replicates: ReplicaKind[];
  entities: Type[];
  migrations: Migration[];
  /** For a restore, where it makes tables as it runs. */
  makeTable?: TableMaker;
  /** SQL that a restore runs last, on tables that may be an earlier release's. */
  afterRestore?: string;
  /** One for each place where it keeps sealed data. */
  resealers: Resealer[];
  /** What may go from its working tables now. */
  trims: (settings: Settings) => Trim[];
  gauges: GaugeDefinition[];
}

type OwnParts = Pick<Service, 'name' | 'module' | 'entities' | 'migrations'> & Partial<Service>;

/** Adds what every service has: an outbox, a copy of the API keys, its master keys and its rate limits. */
export function defineService(own: OwnParts): Service {
  const { name, replicates = [], resealers = [], trims = () => [], gauges = [] } = own;
  return {
    ...own,
    replicates: ['key', ...replicates],
    migrations: [
      outboxMigration(name),
      replicaMigration(name),
      masterKeyMigration(name),
      ratesMigration(name),
      ...own.migrations,
    ],
    resealers: [...resealers, replicatedSecrets],
    trims: (settings) => [oldRates(name), ...trims(settings)],
    gauges: [outboxAge(name), ...gauges],
  };
}
