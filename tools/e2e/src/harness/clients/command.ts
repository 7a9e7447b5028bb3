import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';

export const COMMAND = resolve('dist/apps/standalone/src/main.js');

/** The environment in which `wakil` calls the server under test. */
export const commandEnvironment = (more = {}) => ({
  PATH: process.env.PATH,
  NODE_OPTIONS: process.env.NODE_OPTIONS,
  WAKIL_URL: process.env.E2E_URL,
  WAKIL_KEY: process.env.E2E_ADMIN_KEY,
  WAKIL_PRIVATE_ORIGINS: process.env.E2E_ORIGINS,
  ...more,
});

/** A folder for the tests of a file, and `wakil` run in it. Call it outside any test. */
export function useCommand() {
  const folder = mkdtempSync(join(tmpdir(), 'wakil-cli-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  return {
    folder,
    write(file: string, content: string | Buffer | object): void {
      mkdirSync(dirname(join(folder, file)), { recursive: true });
      writeFileSync(
        join(folder, file),
        typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content),
      );
    },
    wakil: (line: string, env = {}) =>
      new Promise<{ code: number; out: string; err: string }>((done) => {
        const options = { cwd: folder, env: commandEnvironment(env) };
        const child = execFile(process.execPath, [COMMAND, ...line.split(' ')], options, (_, out, err) =>
          done({ code: child.exitCode!, out, err }),
        );
        child.stdin!.end();
      }),
  };
}
