import type { Settings } from '@wakil/settings';
import { join } from 'node:path';
import type { DatabaseServer } from './database-server';
import { openEmbedded } from './embedded/open-embedded';
import { openPostgres } from './open-postgres';

/** The one place that chooses a server's database. */
export function openDatabase({ databaseUrl, kafkaBrokers, dataDir }: Settings): Promise<DatabaseServer> {
  return databaseUrl
    ? openPostgres(databaseUrl, { exclusive: !kafkaBrokers })
    : openEmbedded(join(dataDir, 'database'));
}
