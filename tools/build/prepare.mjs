// Installs and builds what is missing, then runs the script named on the command line in this process.
// It starts before anything is installed, so it is JavaScript and imports only Node's own modules.
import { execSync, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { changeMark, filesUnder, isForTests } from './files.mjs';
import { oneAtATime } from './one-at-a-time.mjs';

const INSTALLED = 'node_modules/.wakil-installed';
const LAST_BUILD = '.cache/last-build';

/** @param {string} file @param {string} text */
const holds = (file, text) => existsSync(file) && readFileSync(file, 'utf8') === text;

function install() {
  const lock = createHash('sha256').update(readFileSync('package-lock.json')).digest('hex');
  if (holds(INSTALLED, lock)) return;
  console.error('Installing dependencies...');
  execSync('npm install --no-save --include=dev --ignore-scripts --loglevel=error', {
    stdio: ['ignore', 2, 2],
  });
  writeFileSync(INSTALLED, lock);
}

/** Nx decides what to build. Starting it takes longer than a short command, so it is not asked if no file was touched. */
function build() {
  const sources = changeMark([
    ...readdirSync('.').filter((file) => file.endsWith('.json')),
    ...['apps', 'libs', 'tools'].flatMap(filesUnder).filter((file) => !isForTests(file)),
  ]);
  const mark = () => sources + changeMark(filesUnder('dist'));
  if (holds(LAST_BUILD, mark())) return;
  const nx = createRequire(import.meta.url).resolve('nx');
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [nx, 'run', 'workspace:dist', '--output-style=static'],
    // Without a process for each of Nx's own plugins, it starts in half the time.
    { env: { ...process.env, NX_ISOLATE_PLUGINS: 'false' }, encoding: 'utf8', maxBuffer: Infinity },
  );
  if (status !== 0) {
    console.error(stdout + stderr);
    process.exit(1);
  }
  writeFileSync(LAST_BUILD, mark());
}

await oneAtATime('.cache/prepare.lock', () => {
  install();
  build();
});

const script = process.argv[2];
if (script) {
  process.argv.splice(1, 2, resolve(script));
  await import(pathToFileURL(script).href);
}
