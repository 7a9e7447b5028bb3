import { openDatabase } from '@wakil/database';
import type { Settings } from '@wakil/settings';
import type { Service } from '../define-service';
import { openService } from '../open-service';
import { openPlatform } from './open-platform';

/** Brings the services' schemas up to date and creates their topics, without starting them. */
export async function migrate(services: Service[], settings: Settings): Promise<void> {
  const databaseServer = await openDatabase(settings);
  try {
    const platform = await openPlatform('migrate', settings, databaseServer);
    for (const service of services) await openService(service, platform);
    await platform.transport.provideFor(services.map(({ name }) => name));
  } finally {
    await databaseServer.close();
  }
}
