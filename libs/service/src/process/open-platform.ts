import { type DatabaseServer, openEmbedded, openPostgres } from '@wakil/database';
import { createKafkaTransport, LocalTransport } from '@wakil/messaging';
import { Sealer } from '@wakil/sealing';
import type { Settings } from '@wakil/settings';
import { join } from 'node:path';
import type { Platform } from '../open-service';

function openDatabase({ databaseUrl, kafkaBrokers, dataDir }: Settings): Promise<DatabaseServer> {
  return databaseUrl
    ? openPostgres(databaseUrl, { exclusive: !kafkaBrokers })
    : openEmbedded(join(dataDir, 'database'));
}

/** The one place that chooses the database and the transport. */
export async function openPlatform(processName: string, settings: Settings): Promise<Platform> {
  if (!settings.masterKey) throw new Error('The master key must be settled before the platform opens');
  const sealer = new Sealer(settings.masterKey, settings.otherMasterKeys);
  const transport = settings.kafkaBrokers
    ? await createKafkaTransport(settings.kafkaBrokers, processName, sealer, settings.kafkaSecurity)
    : new LocalTransport();
  return { sealer, transport, databaseServer: await openDatabase(settings) };
}
