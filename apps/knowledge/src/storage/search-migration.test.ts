import { Database } from '@wakil/database';
import { openEmptyDatabase } from '@wakil/database/testing';
import { readSettings } from '@wakil/settings';
import { hash } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { Embedder } from '../embeddings/embedder';
import { Models } from '../embeddings/models';
import { VectorTable } from '../embeddings/vector-table';
import { knowledgeService } from '../index';
import { packKeys } from '../records/record-keys';
import { RecordTable } from '../records/record-table';
import { synonymsAndStoredIndexes } from './search-migration';

test('vectors from before sketches get theirs with no call to the model, and lose their HNSW index', async () => {
  const server = await openEmptyDatabase();
  const { entities, migrations: all } = knowledgeService;
  const open = (migrations: typeof all) =>
    Database.open(server, { schema: 'knowledge', entities, migrations });
  const db = await open(all.slice(0, all.indexOf(synonymsAndStoredIndexes)));
  await db.rows(`CREATE EXTENSION vector; INSERT INTO knowledge.models (name, prefix) VALUES ('m', '');
    INSERT INTO knowledge.sources (id, definition, copy) VALUES ('s', '{}', 1);
    INSERT INTO knowledge.records VALUES (1, 1, 1, '"k"', '', 0, '{"title":"Kettle","text":"","fields":{}}');
    INSERT INTO knowledge.embedded (model, source, embedded_to, copy) VALUES (1, 1, 1, 1)`);
  await db.rows('INSERT INTO knowledge.copies VALUES (1, 1, $1)', [packKeys(Float64Array.of(1))]);
  const table = new VectorTable(db, 1);
  await table.create(2);
  const ofText = hash('sha256', 'Kettle', 'base64url').slice(0, 22);
  await table.add(1, [{ record: 1, piece: 0, passage: 0, hash: ofText, embedding: [3, 4] }]);
  await db.rows(`CREATE INDEX ON ${table.name} USING hnsw (embedding vector_cosine_ops)`);

  await open(all);
  const settings = readSettings({ WAKIL_EMBEDDINGS_URL: 'http://127.0.0.1:1', WAKIL_EMBEDDINGS_MODEL: 'm' });
  const models = new Models(db, settings);
  const embedder = new Embedder(db, settings, models, new RecordTable(db));
  try {
    await models.onModuleInit();
    embedder.onApplicationBootstrap();
    const deadline = Date.now() + 20_000;
    while (!(await table.sketches.after(1, 0)).length && Date.now() < deadline) await setTimeout(25);
    expect((await table.sketches.after(1, 0)).map(({ records }) => [...records])).toEqual([[1]]);
    expect(await db.rows(`SELECT FROM pg_indexes WHERE indexdef LIKE '%hnsw%'`)).toEqual([]);
  } finally {
    await Promise.all([embedder.onModuleDestroy(), models.onModuleDestroy()]);
    await server.close();
  }
});
