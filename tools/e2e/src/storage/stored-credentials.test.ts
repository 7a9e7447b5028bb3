import { type Standalone, startStandalone } from '@wakil/cluster';
import { versionKey } from '@wakil/contracts';
import { type DatabaseServer, openEmbedded } from '@wakil/database';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { extract } from 'tar';
import { Client, eventually } from '../harness/clients/client';

const KEY = 'marker-typed-key';
const folder = mkdtempSync(join(tmpdir(), 'wakil-typed-'));
const agentWith = (request: object) =>
  JSON.stringify({
    name: 'Old',
    allowedHosts: ['127.0.0.1'],
    actions: [{ id: 'look', type: 'http', name: 'Look', request }],
  });
let wakil: Standalone | undefined;

async function inDatabase<T>(work: (pool: DatabaseServer['pool']) => Promise<T>): Promise<T> {
  const server = await openEmbedded(join(folder, 'data/database'));
  return work(server.pool).finally(() => server.close());
}

const replicaSchemas = async (pool: DatabaseServer['pool']): Promise<string[]> =>
  (await pool.query(`SELECT schemaname FROM pg_tables WHERE tablename = 'replica'`)).rows.map(
    (row) => row.schemaname,
  );

/** Adds an agent, and changes a source, as the release would have stored them. */
async function addOldAgent(pool: DatabaseServer['pool'], url: string): Promise<void> {
  const published = agentWith({ url, query: `token=${KEY}` });
  const draft = agentWith({ url, headers: { Authorization: `Bearer ${KEY}` } });
  await pool.query(`INSERT INTO config.agents VALUES ('old', 'Old', $1, 1, 1, '{}', now())`, [draft]);
  await pool.query(`INSERT INTO config.versions VALUES ('old', 1, $1, now(), 'operator')`, [published]);
  const source = JSON.stringify({ name: 'FAQ', request: { url, headers: { 'X-API-Key': `${KEY}-2` } } });
  await pool.query(`UPDATE knowledge.sources SET definition = $1 WHERE id = 'faq'`, [source]);
  for (const schema of ['config', 'action']) {
    const { rows } = await pool.query(
      `UPDATE ${schema}.replica_position SET revision = revision + 2 RETURNING revision`,
    );
    await pool.query(
      `INSERT INTO ${schema}.replica VALUES ('version', $3, $1::int - 1, $2), ('agent', 'old', $1, '{"version": 1, "since": 1, "stopped": []}')`,
      [rows[0].revision, published, versionKey('old', 1)],
    );
  }
}

afterAll(async () => {
  await wakil?.stop();
  api.close();
  rmSync(folder, { recursive: true });
});

const seen: string[] = [];
const api = createServer(({ headers, url }, response) =>
  response.end(String(seen.push(String(headers['x-api-key'] ?? url)))),
);

it('moves the credentials that a release stored as text to a secret, and the agent works on', async () => {
  await once(api.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${(api.address() as AddressInfo).port}`;
  await extract({ file: join(__dirname, '../../stored/format-2.tar.br'), cwd: folder, preserveOwner: false });
  const { adminKey } = JSON.parse(readFileSync(join(folder, 'made.json'), 'utf8'));
  await inDatabase((pool) => addOldAgent(pool, origin));
  const env = {
    WAKIL_DATA_DIR: join(folder, 'data'),
    WAKIL_PORT: '0',
    WAKIL_ADMIN_KEY: adminKey,
    WAKIL_PRIVATE_ORIGINS: origin,
  };
  wakil = await startStandalone({ env });
  const admin = new Client(adminKey, wakil.url);

  const name = '127_0_0_1_TOKEN';
  expect((await admin.ok('GET', '/v1/secrets')).items).toContainEqual(
    expect.objectContaining({ name, hosts: ['127.0.0.1'] }),
  );
  for (const path of ['', '/versions/1'])
    expect((await admin.call('GET', `/v1/agents/old${path}`)).text).toContain(`{{secrets.${name}}}`);
  const look = () => admin.ok('POST', '/v1/runs', { agentId: 'old', actionId: 'look' });
  await look();
  await admin.ok('PUT', `/v1/secrets/${name}`, { value: 'renewed', hosts: ['127.0.0.1'] });
  await look();
  await admin.ok('POST', '/v1/agents/old/publish');
  await admin.ok('POST', '/v1/agents/old/rollback', { version: 1 });
  await look();
  expect(seen).toEqual([`/?token=${KEY}`, '/?token=renewed', '/?token=renewed']);

  await eventually(async () =>
    expect((await admin.ok('GET', '/v1/knowledge/faq')).request.headers).toEqual({
      'X-API-Key': '{{secrets.127_0_0_1_X_API_KEY}}',
    }),
  );
  await admin.ok('POST', '/v1/knowledge/faq/sync');
  await eventually(() => expect(seen.at(-1)).toBe(`${KEY}-2`));

  await wakil.stop();
  wakil = undefined;
  const stored = await inDatabase(async (pool) => {
    const tables = [
      'config.agents',
      'config.versions',
      'knowledge.sources',
      ...(await replicaSchemas(pool)).map((schema) => `${schema}.replica`),
    ];
    return (await pool.query(tables.map((table) => `SELECT t::text FROM ${table} t`).join(' UNION ALL ')))
      .rows;
  });
  expect(JSON.stringify(stored)).toContain(name);
  expect(JSON.stringify(stored)).not.toContain(KEY);
});
