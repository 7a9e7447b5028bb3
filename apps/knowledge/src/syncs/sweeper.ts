import { Injectable } from '@nestjs/common';
import { BackgroundJob } from '@wakil/background';
import { Database } from '@wakil/database';
import { placeOf, unpackKeys } from '../records/record-keys';
import { RecordTable } from '../records/record-table';
import { SourceRow } from '../storage/source.entity';

const LOOK_EVERY_MS = 5000;
const SYNCS_KEPT = 100;

// One statement, so that `ended` and `keys` are of one moment. A later copy holds only these keys and rows
// of later syncs, which makes sweeping safe beside a running sync and on several replicas at once.
const UNSWEPT = `
  SELECT key, id IS NULL AS deleted, copy, last_sync - running::int AS ended, record_keys AS keys,
         id IS NULL OR EXISTS (
           SELECT FROM knowledge.syncs WHERE source = key AND number > swept_to AND status <> 'running'
           AND NOT (status = 'completed' AND counts::jsonb @> '{"changed": 0, "removed": 0}')
         ) AS littered
  FROM knowledge.sources LEFT JOIN knowledge.copies ON source = key AND sync = copy
  WHERE id IS NULL OR swept_to < last_sync - running::int ORDER BY random() LIMIT 1`;

interface Unswept {
  key: number;
  deleted: boolean;
  copy: number;
  ended: number;
  keys: Buffer | null;
  /** Syncs that only added records leave nothing behind, and searches are spared the scan. */
  littered: boolean;
}

/** Deletes what no search can reach: replaced records, the staging of failed syncs, and deleted sources. */
@Injectable()
export class Sweeper extends BackgroundJob {
  constructor(
    private readonly db: Database,
    private readonly table: RecordTable,
  ) {
    super('Sweeping records');
  }

  protected async step(): Promise<number> {
    const [source] = await this.db.rows<Unswept>(UNSWEPT);
    if (!source) return LOOK_EVERY_MS;
    const kept = unpackKeys(source.keys);
    for await (const rows of source.littered ? this.table.scan(source.key) : []) {
      if (this.stopping.aborted) return 0;
      const unused = rows.filter(({ key, sync }) => sync <= source.ended && placeOf(kept, key) < 0);
      await this.table.delete(unused.map(({ key }) => key));
    }
    if (source.deleted) await this.db.manager.delete(SourceRow, { key: source.key });
    else
      await this.db.rows(
        `WITH old_copies AS (DELETE FROM knowledge.copies WHERE source = $1 AND sync < $2),
              old_syncs AS (DELETE FROM knowledge.syncs WHERE source = $1 AND number <= $3::int - ${SYNCS_KEPT})
         UPDATE knowledge.sources SET swept_to = greatest(swept_to, $3) WHERE key = $1`,
        [source.key, source.copy, source.ended],
      );
    return 0;
  }
}
