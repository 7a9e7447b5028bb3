import { startStandalone } from '@wakil/cluster';
import { openEmbedded } from '@wakil/database';
import { spawn } from 'node:child_process';
import { hash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Client, eventually, storeSecret } from '../harness/clients/client';
import { COMMAND } from '../harness/clients/command';

const root = fs.mkdtempSync(join(tmpdir(), 'wakil-damage-'));
const [whole, dataDir] = [join(root, 'whole'), join(root, 'data')];
const adminKey = randomBytes(24).toString('hex');
const env = { WAKIL_DATA_DIR: dataDir, WAKIL_PORT: '0', WAKIL_ADMIN_KEY: adminKey };
const at = (file: string) => join(dataDir, file);
const remove = (file: string) => fs.rmSync(at(file), { recursive: true });
const filesIn = (folder: string) =>
  fs
    .readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => fs.statSync(join(folder, file)).isFile());
const contents = () => filesIn(dataDir).map((file) => `${file} ${hash('sha1', fs.readFileSync(at(file)))}`);

/** What a start that must fail has printed. */
const refusal = () =>
  startStandalone({ env }).then(
    (wakil) => wakil.stop().then(() => 'It started'),
    (error) => error.message,
  );

beforeAll(async () => {
  const wakil = await startStandalone({ env: { ...env, WAKIL_DATA_DIR: whole } });
  await storeSecret('hunter2hunter2', undefined, new Client(adminKey, wakil.url));
  await wakil.stop();
});
beforeEach(() => {
  fs.rmSync(dataDir, { recursive: true, force: true });
  fs.cpSync(whole, dataDir, { recursive: true });
});
afterAll(() => fs.rmSync(root, { recursive: true }));

test.each<[string, string, (file: string) => void]>([
  ['database/PG_VERSION', 'missing', remove],
  ['database/global/pg_control', 'empty', (file) => fs.truncateSync(at(file))],
  ['database', 'missing', remove],
  ['master.key', 'empty', (file) => fs.truncateSync(at(file))],
  ['master.key', 'missing', remove],
])('with %s %s, a start is refused and changes nothing', async (file, _, damage) => {
  damage(file);
  const before = contents();
  const output = await refusal();
  expect(output).toContain(at(file));
  expect(output).not.toMatch(/\n\s+at /);
  expect(contents()).toEqual(before);
});

test('a master.key that lost its end is named, and kept', async () => {
  fs.truncateSync(at('master.key'), 40);
  expect(await refusal()).toContain(at('master.key'));
  expect(fs.statSync(at('master.key')).size).toBe(40);
});

test("a table's missing file is named", async () => {
  const database = await openEmbedded(at('database'));
  const { rows } = await database.pool.query(`SELECT pg_relation_filepath('knowledge.records') AS path`);
  await database.close();
  remove(`database/${rows[0].path}`);
  expect(await refusal()).toContain(at(`database/${rows[0].path}`));
});

test.each(['config.replica', 'config.secrets', 'config.secrets_pkey', 'action.replica_position'])(
  'the emptied file of %s is named',
  async (table) => {
    const database = await openEmbedded(at('database'));
    const { rows } = await database.pool.query('SELECT pg_relation_filepath($1) AS path', [table]);
    await database.close();
    fs.truncateSync(at(`database/${rows[0].path}`));
    expect(await refusal()).toContain(`${at(`database/${rows[0].path}`)} is empty, so the folder is damaged`);
  },
);

test('a table that was emptied and vacuumed is no damage', async () => {
  const database = await openEmbedded(at('database'));
  for (const sql of ['DELETE FROM config.secrets', 'VACUUM config.secrets']) await database.pool.query(sql);
  const { rows } = await database.pool.query(`SELECT pg_relation_size('config.secrets')::int AS size`);
  await database.close();
  expect(rows).toEqual([{ size: 0 }]);
  await (await openEmbedded(at('database'))).close();
});

test('a folder of 0.1.0 that has only its master.key left does not start empty', async () => {
  for (const file of ['database', 'database.made']) remove(file);
  const before = contents();
  expect(await refusal()).toContain(`${at('database')} is missing`);
  expect(contents()).toEqual(before);
});

test('a server whose log cannot be written says so and ends, and has lost nothing that it acknowledged', async () => {
  // In blocks of 512 bytes. A write past it fails, as on a full disk, and only the log's file gets that far.
  const limited = ['-c', 'ulimit -f 24000 && exec "$@"', 'sh', process.execPath, COMMAND, 'serve'];
  const server = spawn('sh', limited, {
    env: { PATH: process.env.PATH, ...env },
    timeout: 90_000,
    killSignal: 'SIGKILL',
  });
  const exited = once(server, 'close');
  let [output, saved] = ['', 0];
  for (const stream of [server.stdout, server.stderr]) stream.on('data', (text) => (output += text));
  try {
    const admin = new Client(adminKey, await eventually(() => /ready at (\S+)\n/.exec(output)![1], 40_000));
    const save = () => {
      const actions = Array.from({ length: 50 }, (_, n) => ({
        ...{ id: `a${n}`, type: 'page', name: 'A', function: 'a' },
        whenToUse: randomBytes(2000).toString('hex'),
      }));
      return admin.call('PUT', `/v1/agents/a${saved}`, { name: 'A', actions });
    };
    let reply;
    while ((reply = await save()).status === 200) saved++;
    expect(reply.status).toBe(503);
    await eventually(() => expect(server.exitCode).toBe(1));
  } finally {
    server.kill('SIGKILL');
    await exited;
  }
  expect(output).toMatch(/embedded database .* has stopped: could not write to log file/);

  const wakil = await startStandalone({ env });
  const last = await new Client(adminKey, wakil.url)
    .call('GET', `/v1/agents/a${saved - 1}`)
    .finally(wakil.stop);
  expect(last.status).toBe(200);
}, 120_000);
