import { Component, run } from '@wakil/cluster';
import { cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';

const MASTRA = new Component('Mastra 1.85', 'mastra-1.85.0');
const dependencies = { '@mastra/core': '1.85.0', '@mastra/pg': '1.27.1', mastra: '1.31.0', zod: '4' };

const OFFLINE = {
  MASTRA_TELEMETRY_DISABLED: '1',
  MASTRA_OFFLINE: '1',
  MASTRA_AUTO_REFRESH_PROVIDERS: 'false',
  MASTRA_BUILD_SKIP_INSTALL: '1',
};

/** Installs and builds Mastra in the cache, once, with the Node 24 that it needs. Gives the command that serves it. */
export async function mastraCommand() {
  const { dir, stamp } = MASTRA;
  const node = join(dir, 'node/bin/node');
  const env = { ...process.env, ...OFFLINE, PATH: [dirname(node), process.env.PATH].join(delimiter) };
  if (!MASTRA.installed) {
    console.log(`Getting ${MASTRA.name}...`);
    rmSync(dir, { recursive: true, force: true });
    mkdirSync(dir, { recursive: true });
    await run('micromamba', [
      'create',
      '--yes',
      '--quiet',
      '--prefix',
      join(dir, 'node'),
      '--override-channels',
      '--channel',
      'conda-forge',
      'nodejs=24',
    ]);
    writeFileSync(join(dir, 'package.json'), JSON.stringify({ type: 'module', private: true, dependencies }));
    cpSync('tools/bench/peers/mastra.mjs', join(dir, 'src/mastra/index.js'));
    await run('npm', ['install', '--ignore-scripts', '--no-audit', '--no-fund'], { cwd: dir, env });
    await run(join(dir, 'node_modules/.bin/mastra'), ['build'], { cwd: dir, env });
    writeFileSync(stamp, '');
  }
  return {
    command: node,
    args: [join(dir, '.mastra/output/index.mjs')],
    env: { ...OFFLINE, NODE_ENV: 'production' },
  };
}
