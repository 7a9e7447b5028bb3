import { readSettings } from '@wakil/settings';
import { RecordTable } from '../records/record-table';
import { useStore } from '../testing/store';
import { Embedder } from './embedder';
import { Models } from './models';
import { directionOf, sketchOf } from './sketch';

const store = useStore();
const settingsFor = (model: string) =>
  readSettings({ WAKIL_EMBEDDINGS_URL: 'http://127.0.0.1:1', WAKIL_EMBEDDINGS_MODEL: model });

async function replica(model: string): Promise<Models> {
  const models = new Models(store.db, settingsFor(model));
  await models.onModuleInit();
  return models;
}

test('one replica embeds at a time, and another takes over when it stops', async () => {
  const first = await replica('small');
  await store.until('SELECT lease_until > now() FROM knowledge.models', [true]);
  const second = await replica('small');
  await second.onModuleDestroy();
  expect([first.leads, second.leads]).toEqual([true, false]);
  await first.onModuleDestroy();
  const third = await replica('small');
  await third.onModuleDestroy();
  expect(third.leads).toBe(true);
});

test('the vectors of swept records and of deleted sources are pruned', async () => {
  const models = await replica('small');
  const table = models.table!;
  await store.db.rows(`
    INSERT INTO knowledge.sources (id, definition, copy, swept_to) VALUES ('s', '{}', 2, 2);
    INSERT INTO knowledge.records (key, source, sync, id, hash, bytes, content) VALUES (600, 1, 2, '', '', 0, '');
    INSERT INTO knowledge.embedded (model, source, copy) VALUES (${table.model}, 1, 2), (${table.model}, 2, 1)`);
  await table.create(2);
  const row = (record: number) => ({ record, piece: 0, passage: 0, hash: '', embedding: [0, 1] });
  await table.add(
    1,
    Array.from({ length: 700 }, (_, place) => row(place + 1)),
  );
  await table.add(2, [row(701)]);
  const sketch = (...records: number[]) =>
    sketchOf(records.map((record) => ({ record, direction: directionOf([0, 1]) })));
  await table.sketches.add(1, sketch(1, 2));
  await table.sketches.add(1, sketch(499, 600, 700));
  await table.sketches.add(2, sketch(701));
  const embedder = new Embedder(store.db, settingsFor('small'), models, new RecordTable(store.db));
  embedder.onApplicationBootstrap();
  await store
    .until('SELECT pruned_to FROM knowledge.embedded', [2])
    .finally(() => Promise.all([embedder.onModuleDestroy(), models.onModuleDestroy()]));
  expect(await store.values(`SELECT record::int FROM ${table.name}`)).toEqual([600]);
  const left = [...(await table.sketches.after(1, 0)), ...(await table.sketches.after(2, 0))];
  expect(left.map(({ records }) => [...records])).toEqual([[600]]);
});

test("a model's vectors are dropped once no replica has used it for a day", async () => {
  const tables = `SELECT tablename::text FROM pg_tables WHERE tablename LIKE 'vectors%'`;
  await (await replica('large')).onModuleDestroy();
  expect(await store.values(tables)).toHaveLength(1);
  await store.db.rows(`UPDATE knowledge.models SET lease_until = now() - interval '25 hours'`);
  await (await replica('large')).onModuleDestroy();
  expect(await store.values(tables)).toEqual([]);
  expect(await store.values('SELECT name FROM knowledge.models')).toEqual(['large']);
});
