import type { Settings } from '@wakil/settings';
import type { Service } from '../define-service';
import { openService } from '../open-service';
import { openPlatform } from './open-platform';

/** Brings the services' schemas up to date and creates their topics, without starting them. */
export async function migrate(services: Service[], settings: Settings): Promise<void> {
  const platform = await openPlatform('migrate', settings);
  try {
    for (const service of services) await openService(service, platform);
    await platform.transport.provideFor(services.map(({ name }) => name));
  } finally {
    await platform.databaseServer.close();
  }
}
