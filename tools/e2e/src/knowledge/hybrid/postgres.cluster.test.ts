import { startStandalone } from '@wakil/cluster';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { admin, Client } from '../../harness/clients/client';
import { goods, ingest, search } from '../../harness/clients/knowledge';
import { createDatabase } from '../../harness/setup/new-database';
import { useUpstream } from '../../harness/stand-ins/upstream';
import { hybridBehaviour } from './behaviour';

describe('hybrid search on PostgreSQL', () => {
  let url: string;
  beforeAll(async () => (url = await createDatabase()));
  hybridBehaviour(() => url);
});

describe('a PostgreSQL where pgvector cannot be had', () => {
  const api = useUpstream(2);
  const dataDir = mkdtempSync(join(tmpdir(), 'wakil-hybrid-'));
  afterAll(() => rmSync(dataDir, { recursive: true }));

  test('searches by keywords, and says what a model needs', async () => {
    const env = {
      WAKIL_DATA_DIR: dataDir,
      WAKIL_PORT: '0',
      WAKIL_ADMIN_KEY: admin.token,
      WAKIL_PRIVATE_ORIGINS: api.origin,
      DATABASE_URL: await createDatabase({ plain: true }),
      KAFKA_BROKERS: '',
    };
    const model = { WAKIL_EMBEDDINGS_URL: api.origin, WAKIL_EMBEDDINGS_MODEL: 'small' };
    await expect(startStandalone({ env: { ...env, ...model } })).rejects.toThrow('needs pgvector 0.8');
    const wakil = await startStandalone({ env });
    try {
      const by = new Client(admin.token, wakil.url);
      await ingest(
        api.on('/goods', () => goods(3)),
        {},
        'goods',
        by,
      );
      expect(await search('goods', 'kettle', by)).toHaveLength(3);
    } finally {
      await wakil.stop();
    }
  });
});
