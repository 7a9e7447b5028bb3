import { because, quoted } from '@wakil/phrases';
import { packKeys } from '../records/record-keys';
import { RecordTable } from '../records/record-table';
import { useStore } from '../testing/store';
import { LockedSource } from './locked-source';
import { Sweeper } from './sweeper';

const store = useStore();
const events: any[] = [];
const change = (work: (source: LockedSource) => Promise<void>) =>
  store.db.manager.transaction(async (tx) =>
    work((await LockedSource.find(tx, (event) => events.push(event), { id: 's' }))!),
  );
const IDS = 'SELECT id::json FROM knowledge.records ORDER BY key';

async function stage(sync: number, ...ids: string[]): Promise<number[]> {
  await change((source) => source.begin());
  return new RecordTable(store.db).stage(
    1,
    sync,
    ids.map((id) => ({ id, hash: id, content: '{}' })),
  );
}

async function complete(sync: number, keys: number[]): Promise<void> {
  await store.db.rows('INSERT INTO knowledge.copies VALUES (1, $1, $2)', [
    sync,
    packKeys(Float64Array.from(keys)),
  ]);
  await change(async (source) => {
    await source.update({ copy: sync, recordCount: keys.length });
    await source.end(null, { pages: 1, records: 2, added: 0, changed: sync - 1, removed: 0 });
  });
}

async function sweepUntil(sql: string, expected: unknown[]): Promise<void> {
  const sweeper = new Sweeper(store.db, new RecordTable(store.db));
  sweeper.onApplicationBootstrap();
  await store.until(sql, expected).finally(() => sweeper.onModuleDestroy());
}

beforeAll(async () => {
  await store.db.rows(`INSERT INTO knowledge.sources (id, definition) VALUES ('s', '{}')`);
  const [kept, replaced] = await stage(1, 'kept', 'replaced');
  await complete(1, [kept, replaced]);
  await complete(2, [kept, ...(await stage(2, 'new'))]);
  await stage(3, 'failed');
  await change((source) => source.end({ code: 'timeout', reason: because('token.timeout', { ms: 1 }) }));
  await stage(4, 'staging');
});

test('every start and end of a sync is an event, keyed by the sync', async () => {
  const ids = await store.values('SELECT id FROM knowledge.syncs ORDER BY number');
  expect(events.map(({ stream, type, subject }) => `${stream} ${type} ${ids.indexOf(subject) + 1}`)).toEqual(
    ['running 1', 'completed 1', 'running 2', 'completed 2', 'running 3', 'error 3', 'running 4'].map(
      (event) => `syncs wakil.sync.${event}`,
    ),
  );
  expect(events[5].data).toMatchObject({ sourceId: 's', recordCount: 2, errorCode: 'timeout' });
});

test("replaced and failed rows are swept, and a running sync's are left", async () => {
  await sweepUntil('SELECT swept_to FROM knowledge.sources', [3]);
  expect(await store.values(IDS)).toEqual(['kept', 'new', 'staging']);
  expect(await store.values('SELECT sync FROM knowledge.copies')).toEqual([2]);
});

test('the last hundred syncs are kept', async () => {
  await change(async (source) => {
    for (let round = 0; round < 100; round++)
      await source.interrupt(quoted('Again')).then(() => source.begin());
  });
  await sweepUntil('SELECT min(number) FROM knowledge.syncs', [4]);
  expect(await store.values(IDS)).toEqual(['kept', 'new']);
});

test('a deleted source leaves nothing', async () => {
  await change((source) =>
    source.interrupt(quoted('Deleted')).then(() => source.update({ id: null, copy: 0 })),
  );
  const counts = ['sources', 'syncs', 'copies', 'records'].map(
    (table) => `SELECT count(*)::int FROM knowledge.${table}`,
  );
  await sweepUntil(counts.join(' UNION ALL '), [0, 0, 0, 0]);
});
