import { Component, fromCondaForge, installMissing, run } from '@wakil/cluster';
import { cpSync, writeFileSync } from 'node:fs';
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
  const { dir } = MASTRA;
  const node = join(dir, 'node/bin/node');
  const env = { ...process.env, ...OFFLINE, PATH: [dirname(node), process.env.PATH].join(delimiter) };
  async function install(): Promise<void> {
    await fromCondaForge(join(dir, 'node'), 'nodejs=24');
    writeFileSync(join(dir, 'package.json'), JSON.stringify({ type: 'module', private: true, dependencies }));
    cpSync('tools/bench/peers/mastra.mjs', join(dir, 'src/mastra/index.js'));
    await run('npm', ['install', '--ignore-scripts', '--no-audit', '--no-fund'], { cwd: dir, env });
    await run(join(dir, 'node_modules/.bin/mastra'), ['build'], { cwd: dir, env });
  }
  await installMissing([{ component: MASTRA, install }]);
  return {
    command: node,
    args: [join(dir, '.mastra/output/index.mjs')],
    env: { ...OFFLINE, NODE_ENV: 'production' },
  };
}
