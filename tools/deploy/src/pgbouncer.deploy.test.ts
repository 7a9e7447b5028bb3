import { freePort, Program, startPostgresIn, startStandalone, Teardown } from '@wakil/cluster';
import { chmodSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { useFolder } from './programs';

const teardown = new Teardown();
afterAll(teardown.run);
const [dataDir, folder] = [useFolder(), useFolder()];
const KEY = 'k'.repeat(32);

/** In transaction mode, with fewer server connections than Wakil opens, which it hands out in turn. */
async function startPgBouncer(): Promise<string> {
  const url = new URL(await startPostgresIn(dataDir, teardown));
  const port = await freePort();
  chmodSync(folder, 0o755);
  writeFileSync(join(folder, 'users'), `"wakil" "${url.password}"`, { mode: 0o644 });
  const settings = `[databases]
wakil = host=127.0.0.1 port=${url.port}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = scram-sha-256
auth_file = users
pool_mode = transaction
default_pool_size = 4
server_round_robin = 1
`;
  writeFileSync(join(folder, 'pgbouncer.ini'), settings, { mode: 0o644 });
  const user = process.getuid!() === 0 ? ['--user=nobody'] : [];
  const env = { PATH: `${process.env.PATH}:/usr/sbin` };
  const pooler = new Program('PgBouncer', 'pgbouncer', [...user, 'pgbouncer.ini'], { cwd: folder, env });
  teardown.add(() => pooler.stop('SIGKILL'));
  await pooler.until((output) => output.includes('process up'));
  return Object.assign(url, { port }).href;
}

it('runs through PgBouncer in transaction mode, and keeps a second standalone out', async () => {
  let writes = 0;
  const port = await freePort();
  const api = createServer((request, response) => response.end(JSON.stringify({ write: ++writes }))).listen(
    port,
    '127.0.0.1',
  );
  teardown.add(async () => api.close().closeAllConnections());
  const origin = `http://127.0.0.1:${port}`;
  const env = {
    DATABASE_URL: await startPgBouncer(),
    WAKIL_DATA_DIR: join(folder, 'data'),
    WAKIL_PORT: '0',
    WAKIL_ADMIN_KEY: KEY,
    WAKIL_MASTER_KEY: KEY,
    WAKIL_PRIVATE_ORIGINS: origin,
  };
  const wakil = await startStandalone({ env });
  teardown.add(wakil.stop);
  async function call(method: string, path: string, body?: object, token = KEY): Promise<any> {
    const headers = { authorization: `Bearer ${token}`, ...(body && { 'content-type': 'application/json' }) };
    const reply = await fetch(wakil.url + path, { method, headers, body: JSON.stringify(body) });
    if (reply.status >= 500) throw new Error(wakil.output());
    return reply.json();
  }
  const actions = [{ id: 'pay', type: 'http', name: 'Pay', request: { method: 'POST', url: origin } }];
  await call('PUT', '/v1/agents/shop', { name: 'Shop', allowedHosts: ['127.0.0.1'], actions });
  await call('POST', '/v1/agents/shop/publish');

  async function pay() {
    const { token } = await call('POST', '/v1/sessions', { agentId: 'shop' });
    const { id } = await call('POST', '/v1/runs', { agentId: 'shop', actionId: 'pay' }, token);
    await Promise.all([1, 2].map(() => call('POST', `/v1/runs/${id}/confirm`, undefined, token)));
    return (await call('GET', `/v1/audit/runs/${id}`)).status;
  }
  expect(await Promise.all(Array.from({ length: 20 }, pay))).toEqual(Array(20).fill('completed'));
  expect(writes).toBe(20);

  const second = () => startStandalone({ env: { ...env, WAKIL_DATA_DIR: join(folder, 'second') } });
  await expect(second()).rejects.toThrow('Another Wakil is using the database');
  await wakil.stop();
  await (await second()).stop();
});
