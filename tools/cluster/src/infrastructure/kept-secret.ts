import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { newToken } from '@wakil/sealing';
import { StartupError } from '@wakil/settings';

/** The secret in `file`, which is generated first if need be. The caller holds the folder's lock. */
export function keptSecret(file: string, prefix = ''): string {
  if (!existsSync(file)) {
    writeFileSync(`${file}.new`, `${newToken(prefix)}\n`, { mode: 0o600, flush: true });
    renameSync(`${file}.new`, file);
  }
  const secret = readFileSync(file, 'utf8').trim();
  if (!secret) throw new StartupError(`${file} is empty. Put it back from a copy.`);
  return secret;
}
