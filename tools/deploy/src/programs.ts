import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const bin = (name: string) => join(process.env.DEPLOY_BIN!, name);

/** What the program prints. Throws with its complaint if it fails. */
export const output = (name: string, args: string[], options: object = {}) =>
  execFileSync(bin(name), args, { encoding: 'utf8', stdio: 'pipe', ...options });

/** Call it outside any test, after the hooks that stop what uses the folder. */
export function useFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'wakil-deploy-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
