import { holdsDatabase, isUnfinished, lockFolder } from '@wakil/database';
import { runProcess, startServer } from '@wakil/service';
import { readSettings, StartupError } from '@wakil/settings';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { services } from './services';
import { withStoredMasterKey } from './stored-master-key';

export const serve = (): Promise<void> =>
  runProcess('Wakil', async () => {
    const settings = readSettings(process.env);
    const { databaseUrl, dataDir, masterKey } = settings;
    // With its database and its key elsewhere, Wakil has no use for a folder. The lock ends with the process.
    if (!databaseUrl || !masterKey) lockFolder(dataDir);

    const folder = join(dataDir, 'database');
    // Tells a database that was lost, or whose volume is not mounted, from a first start.
    const madeMark = `${folder}.made`;
    const hasEmbeddedData = !databaseUrl && holdsDatabase(folder);
    if (!databaseUrl && !hasEmbeddedData && !isUnfinished(folder) && existsSync(madeMark))
      throw new StartupError(
        `${folder} is missing or empty, though it held a database. Put it back, or run \`wakil restore\`. To start with no data, delete ${madeMark}.`,
      );

    const start = (key: string) => startServer('standalone', services, { ...settings, masterKey: key });
    const server = await (masterKey
      ? start(masterKey)
      : withStoredMasterKey(settings, hasEmbeddedData, start));
    if (!databaseUrl && !existsSync(madeMark)) writeFileSync(madeMark, '');
    return server;
  });
