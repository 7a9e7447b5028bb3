import { Injectable } from '@nestjs/common';
import type { SyncCounts } from '@wakil/contracts';
import { Database } from '@wakil/database';
import { Outbox } from '@wakil/messaging';
import { because } from '@wakil/phrases';
import { randomUUID } from 'node:crypto';
import { SourceRow } from '../storage/source.entity';
import type { SyncRow } from '../storage/sync.entity';
import { LockedSource } from './locked-source';

const LEASE = `now() + interval '8 seconds'`;
/** A source that takes its replica down must not go on to take down every other. */
const MAX_ATTEMPTS = 3;

const DUE = `id IS NOT NULL AND CASE WHEN running THEN lease_owner IS NULL OR lease_until < now() ELSE next_sync_at <= now() END`;

export interface Claim {
  source: SourceRow;
  sync: SyncRow;
}

/** Gives each sync to one replica. A sync is never resumed, so its number fences off a replica that stalled. */
@Injectable()
export class Leases {
  private readonly owner = randomUUID();

  constructor(
    private readonly db: Database,
    private readonly outbox: Outbox,
  ) {}

  /** Takes a sync that was asked for, is due, or lost its replica. */
  async claim(): Promise<Claim | undefined> {
    const due = `SELECT id FROM knowledge.sources WHERE ${DUE} ORDER BY lease_until NULLS FIRST LIMIT 1`;
    if (!(await this.db.rows(due)).length) return undefined;
    return this.outbox.transaction(async (tx, emit) => {
      const [found] = await tx.query<{ id: string }[]>(`${due} FOR UPDATE SKIP LOCKED`);
      const source = found && (await LockedSource.find(tx, emit, found));
      if (!source) return undefined;
      if (!source.row.running) await source.begin();
      else if (source.row.leaseOwner) {
        const { attempt, acceptedCount } = await source.lastSync();
        await source.interrupt(because('sync.interrupted'));
        if (attempt >= MAX_ATTEMPTS) return undefined;
        await source.begin({ attempt: attempt + 1, acceptedCount });
      }
      await tx.update(
        SourceRow,
        { key: source.row.key },
        { leaseOwner: this.owner, leaseUntil: () => LEASE },
      );
      return { source: source.row, sync: await source.lastSync() };
    });
  }

  /** Also records the progress. False once the sync has been ended by someone else. */
  async renew({ sync }: Claim, counts: SyncCounts): Promise<boolean> {
    const rows = await this.db.rows(
      `WITH held AS (
         UPDATE knowledge.sources SET lease_until = ${LEASE} WHERE key = $1 AND last_sync = $2 AND running RETURNING key
       )
       UPDATE knowledge.syncs SET counts = $3 FROM held WHERE source = held.key AND number = $2 RETURNING number`,
      [sync.source, sync.number, JSON.stringify(counts)],
    );
    return rows.length > 0;
  }

  /** Lets the next replica take over at once. */
  async release(): Promise<void> {
    await this.db.manager.update(SourceRow, { leaseOwner: this.owner }, { leaseUntil: () => 'now()' });
  }
}
