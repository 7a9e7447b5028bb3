import { rankRecords } from '../keywords/rank-records';
import { packKeys } from '../records/record-keys';
import { RecordTable } from '../records/record-table';
import { useStore } from '../testing/store';
import { Indexes } from './indexes';
import { type Pointer, POINTERS } from './pointers';

const store = useStore();

test('a replica that starts later searches a large source without reading its records', async () => {
  const { db } = store;
  await db.rows(`INSERT INTO knowledge.sources (id, definition, copy, last_sync) VALUES ('s', '{}', 1, 1);
    INSERT INTO knowledge.records SELECT n, 1, 1, n, '', 0, format('{"title":"Kettle m%s","text":"","fields":{}}', n)
    FROM generate_series(1, 1000) AS n`);
  const keys = Float64Array.from({ length: 1000 }, (_, place) => place + 1);
  await db.rows('INSERT INTO knowledge.copies VALUES (1, 1, $1)', [packKeys(keys)]);
  const first = new Indexes(db, new RecordTable(db));
  first.onApplicationBootstrap();
  await store
    .until('SELECT is_last FROM knowledge.segment_pieces WHERE is_last', [true])
    .finally(() => first.onModuleDestroy());

  await db.rows('DELETE FROM knowledge.records');
  const [pointer] = await db.rows<Pointer>(POINTERS);
  const index = await new Indexes(db, new RecordTable(db)).of(pointer);
  expect(rankRecords([{ id: 's', index }], 'kettle m7', 1)).toMatchObject([{ key: 7 }]);
});
