// Installs and builds what is missing, then runs the script named on the command line in this process.
// It starts before anything is installed, so it is JavaScript and imports only Node's own modules.
import { execSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { BROWSER_APPS, BROWSER_DIST, bundle, inputsOf } from './browser-apps.mjs';
import { oneAtATime } from './one-at-a-time.mjs';

/**
 * Does `work` unless the stamp shows that it was done for exactly these inputs.
 * @param {string} stamp
 * @param {string[]} inputs
 * @param {() => unknown} work
 */
async function unlessFresh(stamp, inputs, work) {
  const hash = createHash('sha256');
  for (const input of inputs) hash.update(input).update(readFileSync(input));
  const digest = hash.digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return;
  await work();
  writeFileSync(stamp, digest);
}

await oneAtATime('.cache/prepare.lock', async () => {
  await unlessFresh('node_modules/.wakil-installed', ['package-lock.json'], () => {
    console.error('Installing dependencies...');
    execSync('npm install --no-save --include=dev --ignore-scripts --loglevel=error', {
      stdio: ['ignore', 2, 2],
    });
  });
  const { compile, sourceFiles } = await import('./compile.mjs');
  const sources = sourceFiles();
  const recipe = [
    'package-lock.json',
    'tsconfig.base.json',
    'tools/build/compile.mjs',
    'tools/build/swc-options.mjs',
  ];
  await unlessFresh('dist/.built', [...recipe, ...sources], () => compile(sources));
  for (const app of BROWSER_APPS) {
    const inputs = ['package-lock.json', 'tools/build/browser-apps.mjs', ...inputsOf(app)];
    await unlessFresh(join(BROWSER_DIST, `.${app}-built`), inputs, () => bundle(app));
  }
});

const script = process.argv[2];
if (script) {
  process.argv.splice(1, 2, resolve(script));
  await import(pathToFileURL(script).href);
}
