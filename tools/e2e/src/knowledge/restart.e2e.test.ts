import { type Standalone, startStandalone } from '@wakil/cluster';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { admin, Client, eventually } from '../harness/clients/client';
import { goods, ingest, search, settled } from '../harness/clients/knowledge';
import { useUpstream } from '../harness/stand-ins/upstream';
import { prepareDataFolder } from '../harness/setup/data-folder';

const api = useUpstream();
const dataDir = mkdtempSync(join(tmpdir(), 'wakil-knowledge-'));
let wakil: Standalone;

async function start(): Promise<Client> {
  const env = {
    WAKIL_DATA_DIR: dataDir,
    WAKIL_PORT: '0',
    WAKIL_ADMIN_KEY: admin.token,
    WAKIL_PRIVATE_ORIGINS: api.origin,
  };
  wakil = await startStandalone({ env: { ...env, DATABASE_URL: '', KAFKA_BROKERS: '' } });
  return new Client(admin.token, wakil.url);
}

beforeAll(() => prepareDataFolder(dataDir));
afterAll(async () => {
  await wakil.stop();
  rmSync(dataDir, { recursive: true });
});

test('a sync that is killed halfway loses nothing, and is taken over', async () => {
  const serve = (word: string, last?: []) =>
    api.on('/goods', ({ query }) => (query.get('page') === '1' ? goods(700, word) : last));
  let by = await start();
  const { id } = await ingest(
    serve('kettle', []),
    { pagination: { type: 'page', param: 'page' } },
    'goods',
    by,
  );
  serve('pan');
  await by.ok('POST', `/v1/knowledge/${id}/sync`);
  await eventually(() => expect(api.requests('/goods')).toHaveLength(4));
  await wakil.kill('SIGKILL');

  // The sync may be taken over at any moment, so its pages wait until the old copy has been seen.
  let release;
  const seen = new Promise((resolve) => (release = resolve));
  api.on('/goods', ({ query }) => seen.then(() => (query.get('page') === '1' ? goods(700, 'wok') : [])));
  by = await start();
  expect([(await search(id, 'kettle', by)).length, (await search(id, 'pan', by)).length]).toEqual([100, 0]);
  release();
  expect(await settled(id, by)).toMatchObject({
    recordCount: 700,
    lastSync: { status: 'completed', changed: 700 },
  });
  expect([(await search(id, 'wok', by)).length, (await search(id, 'kettle pan', by)).length]).toEqual([
    100, 0,
  ]);
}, 120_000);
