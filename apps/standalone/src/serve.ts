import { beginMaking, holdsDatabase, isUnfinished, lockFolder } from '@wakil/database/opening';
import { runProcess, startServer } from '@wakil/service/starting';
import { readSettings, StartupError } from '@wakil/settings';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { masterKeyFile, withStoredMasterKey } from './stored-master-key';

const loadServices = async () => (await import('./services')).services;

export const serve = (): Promise<void> =>
  runProcess('Wakil', async () => {
    const settings = readSettings(process.env);
    const { databaseUrl, dataDir, masterKey } = settings;
    // With its database and its key elsewhere, Wakil has no use for a folder. The lock ends with the process.
    if (!databaseUrl || !masterKey) lockFolder(dataDir);

    const folder = join(dataDir, 'database');
    const madeMark = `${folder}.made`;
    const hasEmbeddedData = !databaseUrl && holdsDatabase(folder);
    if (!databaseUrl && !hasEmbeddedData && !isUnfinished(folder)) {
      // These tell a database that was lost, or whose volume is not mounted, from a first start. 0.1.0 left no mark.
      const traces = [madeMark, masterKeyFile(dataDir)].filter((file) => existsSync(file)).join(' and ');
      if (traces)
        throw new StartupError(
          `${folder} is missing or empty, though this is no first start. Put it back, run \`wakil restore\`, or set DATABASE_URL if the data is in PostgreSQL. To start with no data, move ${traces} away.`,
        );
      // Before the key is generated, so that a first start that is killed can begin again.
      beginMaking(folder);
    }

    const start = (key: string) => startServer('standalone', loadServices, { ...settings, masterKey: key });
    const server = await (masterKey
      ? start(masterKey)
      : withStoredMasterKey(settings, hasEmbeddedData, start));
    if (!databaseUrl && !existsSync(madeMark)) writeFileSync(madeMark, '');
    return server;
  });
