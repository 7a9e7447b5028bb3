import { newToken } from '@wakil/sealing';
import { type Settings, StartupError } from '@wakil/settings';
import { existsSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export const masterKeyFile = (dataDir: string) => join(dataDir, 'master.key');

const refusal = (dataDir: string, state: string) =>
  new StartupError(
    `${masterKeyFile(dataDir)} ${state}. Stored data can be read only with its own key: put that file back from a copy, or set WAKIL_MASTER_KEY to it.`,
  );

/** Undefined where there is no file. Throws for one that holds no key. */
export function findMasterKey(dataDir: string): string | undefined {
  if (!existsSync(masterKeyFile(dataDir))) return undefined;
  let key;
  try {
    key = readFileSync(masterKeyFile(dataDir), 'utf8').trim();
  } catch (error) {
    throw refusal(dataDir, `cannot be read (${(error as Error).message})`);
  }
  if (!/^\S{32,}$/.test(key)) throw refusal(dataDir, key ? 'is cut short or damaged' : 'is empty');
  return key;
}

function generateMasterKey(dataDir: string): string {
  const [file, key] = [masterKeyFile(dataDir), newToken('')];
  // Whole and on disk before anything is sealed with it.
  writeFileSync(`${file}.new`, `${key}\n`, { mode: 0o600, flush: true });
  renameSync(`${file}.new`, file);
  return key;
}

/** Starts with the master key in the data folder, which a first start generates. */
export async function withStoredMasterKey<Started>(
  { dataDir, otherMasterKeys }: Settings,
  hasEmbeddedData: boolean,
  start: (masterKey: string) => Promise<Started>,
): Promise<Started> {
  const found = findMasterKey(dataDir);
  // With other keys listed, this is a rotation to a generated one.
  if (!found && hasEmbeddedData && !otherMasterKeys.length) throw refusal(dataDir, 'is missing');
  try {
    return await start(found ?? generateMasterKey(dataDir));
  } catch (error) {
    if (!(error instanceof StartupError && error.message.includes('another master key'))) throw error;
    if (found) throw refusal(dataDir, 'is not the key that the data was encrypted with');
    // Only PostgreSQL could tell that this was no first start. In a rotation, a service may have taken the new key.
    if (!otherMasterKeys.length) rmSync(masterKeyFile(dataDir));
    throw otherMasterKeys.length ? error : refusal(dataDir, 'is missing');
  }
}
