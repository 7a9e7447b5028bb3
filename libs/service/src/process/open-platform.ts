import type { DatabaseServer } from '@wakil/database';
import { createKafkaTransport, LocalTransport } from '@wakil/messaging';
import { Sealer } from '@wakil/sealing';
import type { Settings } from '@wakil/settings';
import type { Platform } from '../open-service';

/** The one place that chooses the transport. */
export async function openPlatform(
  processName: string,
  settings: Settings,
  databaseServer: DatabaseServer,
): Promise<Platform> {
  if (!settings.masterKey) throw new Error('The master key must be settled before the platform opens');
  const sealer = new Sealer(settings.masterKey, settings.otherMasterKeys);
  const transport = settings.kafkaBrokers
    ? await createKafkaTransport(settings.kafkaBrokers, processName, sealer, settings.kafkaSecurity)
    : new LocalTransport();
  return { sealer, transport, databaseServer };
}
