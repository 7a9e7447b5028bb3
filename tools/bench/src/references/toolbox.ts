import { Component, freePort, installMissing, run } from '@wakil/cluster';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { KEY } from '../outside/job';

const TOOLBOX = new Component('MCP Toolbox 1.12', 'toolbox-1.12.0');
const PROGRAM = `node_modules/@toolbox-sdk/server-${process.platform}-${process.arch}/bin/toolbox`;

const settingsFor = (upstream: string) => `kind: source
name: shop
type: http
baseUrl: ${upstream}
allowedIpRanges: [127.0.0.1/32]
headers:
  X-API-Key: ${KEY}
---
kind: tool
name: get_order
type: http
source: shop
description: An order
method: GET
path: /orders/{{.id}}
pathParams:
  - { name: id, type: string, description: Its id }
`;

/** Installs Toolbox in the cache, once. Gives the command that serves the job with it, with no authentication. */
export async function toolboxCommand(upstream: string, folder: string) {
  const { dir } = TOOLBOX;
  async function install(): Promise<void> {
    mkdirSync(dir, { recursive: true });
    const dependencies = { '@toolbox-sdk/server': '1.12.0' };
    writeFileSync(join(dir, 'package.json'), JSON.stringify({ private: true, dependencies }));
    await run('npm', ['install', '--ignore-scripts', '--no-audit', '--no-fund'], { cwd: dir });
  }
  await installMissing([{ component: TOOLBOX, install }]);
  const [settings, port] = [join(folder, 'tools.yaml'), await freePort()];
  writeFileSync(settings, settingsFor(upstream));
  const offline = ['--disable-version-check', '--disable-reload', '--address=127.0.0.1'];
  return {
    command: join(dir, PROGRAM),
    args: [`--config=${settings}`, `--port=${port}`, '--log-level=error', ...offline],
    port,
  };
}
