import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';

/** A folder that stands for the reader's clone. It has the same npm scripts, less the build that they begin with. */
function makeClone(): string {
  const folder = mkdtempSync(join(tmpdir(), 'wakil-reader-'));
  const manifest = readFileSync('package.json', 'utf8');
  writeFileSync(
    join(folder, 'package.json'),
    manifest.replaceAll('tools/build/prepare.mjs dist/', `${resolve('dist')}/`),
  );
  return folder;
}

/** Runs a page's blocks in one shell, with this demo's address and key filled in, and gives what each printed. */
export async function runBlocks(blocks: string[], url: string, key: string): Promise<string[]> {
  const script = blocks
    .join("\nprintf '\\0'\n")
    .replaceAll('wk_...', key)
    .replaceAll('http://127.0.0.1:3000', url);
  const cwd = makeClone();
  const env = { PATH: process.env.PATH, HOME: cwd, WAKIL_URL: url, npm_config_update_notifier: 'false' };
  try {
    return (await promisify(execFile)('sh', ['-ec', script], { cwd, env })).stdout.split('\0');
  } finally {
    rmSync(cwd, { recursive: true });
  }
}
