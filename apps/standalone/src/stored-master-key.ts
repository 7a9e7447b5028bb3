import { newToken } from '@wakil/sealing';
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const fileIn = (dataDir: string) => join(dataDir, 'master.key');

export const findMasterKey = (dataDir: string): string | undefined =>
  existsSync(fileIn(dataDir)) ? readFileSync(fileIn(dataDir), 'utf8').trim() : undefined;

/** The master key in the data folder, generated at the first start. */
export function storedMasterKey(dataDir: string): string {
  const found = findMasterKey(dataDir);
  if (found !== undefined) return found;
  const [file, key] = [fileIn(dataDir), newToken('')];
  // Whole and on disk before anything is sealed with it.
  writeFileSync(`${file}.new`, `${key}\n`, { mode: 0o600, flush: true });
  renameSync(`${file}.new`, file);
  return key;
}
