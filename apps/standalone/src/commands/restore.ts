import { lockFolder, openEmbedded, openPostgres, readBackup, restoreBackup } from '@wakil/database';
import { Sealer } from '@wakil/sealing';
import { readSettings } from '@wakil/settings';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { CommandError } from '../cli/exit';
import { count, type Options, print, progress } from '../cli/output';
import { services } from '../services';
import { findMasterKey } from '../stored-master-key';

export async function restore(file: string, options: Options & { replace?: boolean }): Promise<void> {
  const { databaseUrl, dataDir, otherMasterKeys, ...settings } = readSettings(process.env);
  const masterKey = settings.masterKey ?? findMasterKey(dataDir);
  if (!masterKey)
    throw new CommandError(
      `Set WAKIL_MASTER_KEY to the backup's master key, or copy its master.key into ${dataDir}.`,
      'usage',
    );
  const backup = readBackup((await open(file)).createReadStream());
  if (!databaseUrl) lockFolder(dataDir);
  const server = await (databaseUrl ? openPostgres(databaseUrl) : openEmbedded(join(dataDir, 'database')));
  const rows = await restoreBackup(server.pool, backup, {
    schemas: services,
    keyIds: new Sealer(masterKey, otherMasterKeys).keyIds,
    replace: options.replace,
    onProgress: (done) => progress(`Restoring: ${count(done, 'row')}`),
  }).finally(() => server.close());
  const to = databaseUrl ? 'DATABASE_URL' : dataDir;
  print(options, { to, rows }, `Restored ${count(rows, 'row')} to ${to}.`);
}
