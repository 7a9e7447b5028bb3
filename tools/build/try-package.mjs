// Installs the packed package, or the one named on the command line, in an empty folder, and runs its demo.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

const folder = mkdtempSync(join(tmpdir(), 'wakil-package-'));
const wakil = join(folder, 'node_modules', '.bin', 'wakil');
const env = { PATH: process.env.PATH, WAKIL_PORT: '0', WAKIL_ADMIN_KEY: 'key-of-the-package-trial' };

/** @param {string} cwd @param {string[]} args */
const npm = (cwd, ...args) =>
  execFileSync('npm', [...args, '--loglevel=error'], { cwd, stdio: ['ignore', 'ignore', 2] });

function pack() {
  npm('.', 'pack', '--pack-destination', folder);
  return join(folder, ...readdirSync(folder));
}

/** @param {URL} url @param {RegExp} type */
async function get(url, type) {
  const reply = await fetch(url);
  assert.equal(reply.status, 200, url.href);
  assert.match(reply.headers.get('content-type') ?? '', type, url.href);
  return reply.text();
}

/** @param {string} url */
async function check(url) {
  const studio = new URL('/studio/', url);
  const script = /<script[^>]* src="([^"]+)"/.exec(await get(studio, /html/))?.[1];
  assert.ok(script, "The studio's page names no script.");
  await get(new URL(script, studio), /javascript/);
  await get(new URL('/widget.js', url), /javascript/);
  await get(new URL('/mcp/links/page', url), /html/);
  await get(new URL('/openapi.json', url), /json/);
  const options = { cwd: folder, env: { ...env, WAKIL_URL: url } };
  assert.match(
    String(execFileSync(wakil, ['run', 'shop', 'track_order', 'order_id=A1001'], options)),
    /A1001/,
  );
  execFileSync(wakil, ['validate', 'node_modules/wakil/examples'], options);
}

async function tryDemo() {
  const demo = spawn(wakil, ['demo'], { cwd: folder, env, stdio: ['ignore', 'pipe', 2], timeout: 180_000 });
  const exited = once(demo, 'exit');
  try {
    for await (const line of createInterface(/** @type {import('node:stream').Readable} */ (demo.stdout))) {
      const url = /is ready at (http:\/\/[\d.:]+\d)/.exec(line)?.[1];
      if (url) return await check(url);
    }
    assert.fail('The demo ended before it was ready.');
  } finally {
    demo.kill();
    await exited;
  }
}

try {
  const source = process.argv[2] ?? pack();
  writeFileSync(join(folder, 'package.json'), '{}');
  npm(folder, 'install', source, '--prefer-offline', '--no-audit', '--no-fund');
  await tryDemo();
  console.log('The installed package runs its demo.');
} finally {
  rmSync(folder, { recursive: true });
}
