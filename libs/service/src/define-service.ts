import type { DynamicModule, Provider, Type } from '@nestjs/common';
import type { ReplicaKind, ServiceName } from '@wakil/contracts';
import { Database, type DatabaseServer, type Migration, type TableMaker } from '@wakil/database';
import { Inbox, Outbox, outboxMigration, type Transport } from '@wakil/messaging';
import type { Sealer } from '@wakil/sealing';
import { Settings } from '@wakil/settings';
import { oldRates, ratesMigration } from './limits/rate-limit';
import { VisitorLimits } from './limits/visitor-limits';
import { masterKeyMigration, MasterKeys } from './master-keys/master-keys';
import { replicatedSecrets, type Resealer } from './master-keys/resealers';
import { Replica } from './replica/replica';
import { replicaMigration } from './replica/replica-table';
import { type GaugeDefinition, outboxAge } from './upkeep/gauges';
import { type Trim, Trimmer } from './upkeep/trimmer';

interface ServiceDefinition {
  /** Also the name of its schema. */
  name: ServiceName;
  /** The configuration that it keeps a copy of, besides the API keys. */
  replicates: ReplicaKind[];
  entities: Type[];
  migrations: Migration[];
  /** For a restore, where it makes tables as it runs. */
  makeTable?: TableMaker;
  /** SQL that a restore runs last, on tables that may be an earlier release's. */
  afterRestore?: string;
  /** One for each place where it keeps sealed data. */
  resealers?: Resealer[];
  /** What may go from its working tables now. */
  trims?: (settings: Settings) => Trim[];
  gauges?: GaugeDefinition[];
  controllers: Type[];
  providers: Provider[];
}

/** What the services of one process share. */
export interface Platform {
  databaseServer: DatabaseServer;
  transport: Transport;
  sealer: Sealer;
}

export interface OpenService {
  name: ServiceName;
  module: DynamicModule;
  db: Database;
  gauges: GaugeDefinition[];
  outbox: Outbox;
  inbox: Inbox;
  replica: Replica;
}

export interface Service extends ServiceDefinition {
  open(platform: Platform): Promise<OpenService>;
}

/**
 * A service is a Nest module with a schema of its own. Its classes can inject their own Database, Outbox,
 * Replica and VisitorLimits, and the process's Settings, Sealer and Transport.
 */
export function defineService(module: Type, definition: ServiceDefinition): Service {
  const { name, replicates, entities, controllers, providers, trims = () => [], gauges = [] } = definition;
  const migrations = [
    outboxMigration(name),
    replicaMigration(name),
    masterKeyMigration(name),
    ratesMigration(name),
    ...definition.migrations,
  ];
  return {
    ...definition,
    migrations,
    async open({ databaseServer, transport, sealer }) {
      const db = await Database.open(databaseServer, { schema: name, entities, migrations });

      const outbox = new Outbox(name, db, transport);
      const masterKeys = new MasterKeys({ db, outbox, sealer }, [
        ...(definition.resealers ?? []),
        replicatedSecrets,
      ]);
      await masterKeys.check();
      const inbox = new Inbox(transport, outbox, sealer);
      const replica = await Replica.open(['key', ...replicates], { db, inbox, transport, sealer });
      const own = [
        { provide: Database, useValue: db },
        { provide: Outbox, useValue: outbox },
        { provide: Replica, useValue: replica },
        { provide: MasterKeys, useValue: masterKeys },
        {
          provide: Trimmer,
          inject: [Settings],
          useFactory: (settings: Settings) => new Trimmer(db, () => [oldRates(name), ...trims(settings)]),
        },
        {
          provide: VisitorLimits,
          inject: [Settings],
          useFactory: ({ limits }: Settings) => new VisitorLimits(db, limits),
        },
        // Nest calls this after the providers' `onModuleDestroy`, and before it closes the transport.
        { provide: 'last events', useValue: { beforeApplicationShutdown: () => outbox.stop() } },
      ];
      return {
        name,
        db,
        gauges: [outboxAge(name), ...gauges],
        outbox,
        inbox,
        replica,
        module: { module, controllers, providers: [...own, ...providers] },
      };
    },
  };
}
