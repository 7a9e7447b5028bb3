import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:net';

/** Ports for the APIs that tests play. Wakil must be told of them when it starts, before any test runs. */
async function freePorts(count: number): Promise<number[]> {
  const servers = Array.from({ length: count }, () => createServer().listen(0, '127.0.0.1'));
  await Promise.all(servers.map((server) => once(server, 'listening')));
  const ports = servers.map((server) => (server.address() as any).port);
  await Promise.all(servers.map((server) => once(server.close(), 'close')));
  return ports;
}

/** The settings of the Wakil under test. The tests' processes inherit what they need to know of them. */
export async function prepareEnvironment(): Promise<Record<string, string>> {
  const origins = (await freePorts(16)).map((port) => `http://127.0.0.1:${port}`);
  process.env.E2E_ORIGINS = origins.join(',');
  process.env.E2E_ADMIN_KEY = randomBytes(24).toString('hex');
  process.env.E2E_MASTER_KEY = randomBytes(32).toString('hex');
  return {
    WAKIL_PRIVATE_ORIGINS: process.env.E2E_ORIGINS,
    WAKIL_REPORT_WAIT_MS: '3000',
    WAKIL_ADMIN_KEY: process.env.E2E_ADMIN_KEY,
    WAKIL_MASTER_KEY: process.env.E2E_MASTER_KEY,
  };
}

export function onTeardown(stop: () => unknown): void {
  ((globalThis as any).teardown ??= []).unshift(stop);
}
