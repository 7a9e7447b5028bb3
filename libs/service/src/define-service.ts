import type { Type } from '@nestjs/common';
import type { ReplicaKind, ServiceName } from '@wakil/contracts';
import { type Entity, migration, type Migration, type TableMaker } from '@wakil/database';
import { oldRates, ratesEntity, ratesMigration } from '@wakil/limits';
import { outboxMigration, OutboxRow, RelayLeaseRow } from '@wakil/messaging';
import type { Settings } from '@wakil/settings';
import { MasterKeyRow } from './master-keys/master-key.entity';
import { masterKeyMigration } from './master-keys/master-keys';
import { replicatedSecrets, type Resealer } from './master-keys/resealers';
import { replicaMigration } from './replica/replica-table';
import { ReplicaPositionRow, ReplicaRow } from './replica/replica.entity';
import { type GaugeDefinition, outboxAge } from './upkeep/gauges';
import type { Trim } from './upkeep/trimmer';

/** A service's root module, and its schema. Migrating and restoring use the schema without starting Nest. */
export interface Service {
  /** Also the name of its schema. */
  name: ServiceName;
  module: Type;
  /** The configuration that it keeps a copy of. */
  replicates: ReplicaKind[];
  entities: Entity[];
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

// An entity needs a primary key, even that of a table with one row.
const singleRowKeys = (schema: string): Migration =>
  migration(
    'SingleRowKeys',
    '2027-01-02T12:00Z',
    `ALTER TABLE ${schema}.relay_lease ADD id int PRIMARY KEY DEFAULT 1;
     ALTER TABLE ${schema}.replica_position ADD id int PRIMARY KEY DEFAULT 1;`,
  );

/** Adds what every service has: an outbox, a copy of the API keys and the agents' teams, its master keys and its rate limits. */
export function defineService(own: OwnParts): Service {
  const { name, replicates = [], resealers = [], trims = () => [], gauges = [] } = own;
  return {
    ...own,
    replicates: ['key', 'agentTeam', ...replicates],
    entities: [
      OutboxRow,
      RelayLeaseRow,
      ReplicaRow,
      ReplicaPositionRow,
      MasterKeyRow,
      ratesEntity(name),
      ...own.entities,
    ],
    migrations: [
      outboxMigration(name),
      replicaMigration(name),
      masterKeyMigration(name),
      ratesMigration(name),
      singleRowKeys(name),
      ...own.migrations,
    ],
    resealers: [...resealers, replicatedSecrets],
    trims: (settings) => [oldRates(name), ...trims(settings)],
    gauges: [outboxAge(name), ...gauges],
  };
}
