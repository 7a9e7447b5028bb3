import { Database, type DatabaseServer } from '@wakil/database';
import { Inbox, Outbox, type Transport } from '@wakil/messaging';
import type { Sealer } from '@wakil/sealing';
import type { Service } from './define-service';
import { MasterKeys } from './master-keys/master-keys';
import { Replica } from './replica/replica';

/** What the services of one process share. */
export interface Platform {
  databaseServer: DatabaseServer;
  transport: Transport;
  sealer: Sealer;
}

export interface OpenService extends Service {
  db: Database;
  outbox: Outbox;
  inbox: Inbox;
  replica: Replica;
  masterKeys: MasterKeys;
}

/** Brings a service's schema up to date, and loads its copy of the configuration. */
export async function openService(service: Service, platform: Platform): Promise<OpenService> {
  const { name, entities, migrations } = service;
  const { databaseServer, transport, sealer } = platform;
  const db = await Database.open(databaseServer, { schema: name, entities, migrations });
  const outbox = new Outbox(name, db, transport);
  const masterKeys = new MasterKeys({ db, outbox, sealer }, service.resealers);
  await masterKeys.check();
  const inbox = new Inbox(transport, outbox, sealer);
  const replica = await Replica.open(service.replicates, { db, inbox, transport, sealer });
  return { ...service, db, outbox, inbox, replica, masterKeys };
}
