import { copyEmptyDatabase } from '@wakil/database/testing';
import { randomBytes } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Gives a data folder a master key and an empty database, for a server whose first start is not what is tested. */
export async function prepareDataFolder(dataDir: string): Promise<void> {
  writeFileSync(join(dataDir, 'master.key'), randomBytes(32).toString('hex'));
  await copyEmptyDatabase(join(dataDir, 'database'));
}
