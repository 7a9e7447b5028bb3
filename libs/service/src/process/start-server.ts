import { openDatabase } from '@wakil/database/opening';
import type { Settings } from '@wakil/settings';
import type { Service } from '../define-service';
import type { Server } from './serve-on';

/** Starts services in this process: one of them, or all. Their code and the framework's are loaded while the database opens. */
export async function startServer(
  processName: string,
  load: () => Service[] | Promise<Service[]>,
  settings: Settings,
): Promise<Server> {
  const [databaseServer, { serveOn }, definitions] = await Promise.all([
    openDatabase(settings),
    import('./serve-on'),
    load(),
  ]);
  return serveOn(databaseServer, processName, definitions, settings);
}
