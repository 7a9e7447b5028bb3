import type { SyncCounts } from '@wakil/contracts';
import { because } from '@wakil/phrases';
import { SyncFailure } from '../fetching/sync-failure';
import type { PackedRecord } from '../records/record-ids';
import type { RecordKeys } from '../records/record-keys';
import { BATCH, type RecordTable } from '../records/record-table';
import type { Claim } from './leases';

/** Stores the records that are new or changed, where no search sees them, and lists the rows of the new copy. */
export async function stageRecords(
  table: RecordTable,
  { source, sync }: Claim,
  records: AsyncIterable<PackedRecord>,
  counts: SyncCounts,
): Promise<RecordKeys> {
  const stored = await table.rowsOf(source.key, source.copy);
  const keys: number[] = [];
  let batch: PackedRecord[] = [];
  let size = 0;

  async function flush(): Promise<void> {
    const staged = await table.stage(source.key, sync.number, batch);
    if (!staged.length) throw new SyncFailure('interrupted', because('sync.taken_over'));
    keys.push(...staged);
    [batch, size] = [[], 0];
  }

  for await (const record of records) {
    const row = stored.get(record.id);
    stored.delete(record.id);
    if (row?.hash === record.hash) {
      keys.push(row.key);
      continue;
    }
    counts[row ? 'changed' : 'added']++;
    size += record.content.length;
    if (batch.push(record) >= BATCH.rows || size >= BATCH.bytes) await flush();
  }
  if (batch.length) await flush();
  counts.removed = stored.size;
  return Float64Array.from(keys).sort();
}
