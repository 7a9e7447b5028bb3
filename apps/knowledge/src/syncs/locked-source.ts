import { Problem, type SyncCounts, toFailure } from '@wakil/contracts';
import type { Emit } from '@wakil/messaging';
import { because, type Reason } from '@wakil/phrases';
import { randomUUID } from 'node:crypto';
import type { EntityManager } from 'typeorm';
import { SyncFailure } from '../fetching/sync-failure';
import { answersIdOf } from '../storage/answers-id';
import { nextRefresh } from '../storage/refresh';
import { SourceRow } from '../storage/source.entity';
import { SyncRow } from '../storage/sync.entity';

const NOTHING_YET = { pages: 0, records: 0, added: 0, changed: 0, removed: 0 } satisfies SyncCounts;

/** A source whose row a transaction holds. Every sync begins and ends here, together with its event. */
export class LockedSource {
  private constructor(
    private readonly tx: EntityManager,
    private readonly emit: Emit,
    readonly row: SourceRow,
  ) {}

  static async find(
    tx: EntityManager,
    emit: Emit,
    where: { id: string } | { key: number; lastSync: number; running: boolean },
  ): Promise<LockedSource | undefined> {
    const row = await tx.findOne(SourceRow, { where, lock: { mode: 'pessimistic_write' } });
    return row?.id ? new LockedSource(tx, emit, row) : undefined;
  }

  async update(change: Partial<Omit<SourceRow, 'definition'>>): Promise<void> {
    await this.tx.update(SourceRow, { key: this.row.key }, change);
    Object.assign(this.row, change);
  }

  lastSync(): Promise<SyncRow> {
    return this.tx.findOneByOrFail(SyncRow, { source: this.row.key, number: this.row.lastSync });
  }

  async begin({ attempt = 1, acceptedCount = null }: Partial<SyncRow> = {}): Promise<void> {
    const [id, number] = [randomUUID(), this.row.lastSync + 1];
    await this.tx.insert(SyncRow, {
      source: this.row.key,
      number,
      id,
      status: 'running',
      attempt,
      acceptedCount,
      counts: NOTHING_YET,
      startedAt: new Date(),
    });
    await this.update({
      lastSync: number,
      running: true,
      runAgain: false,
      leaseOwner: null,
      nextSyncAt: null,
    });
    this.emit({
      stream: 'syncs',
      type: 'wakil.sync.running',
      subject: id,
      data: { id, sourceId: this.row.id ?? '', team: this.row.definition.team },
    });
  }

  /** A sync under way may have read the API before it changed, so another follows it. */
  async request(): Promise<void> {
    if (!this.row.running) await this.begin();
    else if (this.row.leaseOwner) await this.update({ runAgain: true });
  }

  async acceptHeld(): Promise<void> {
    const { error, counts } = await this.lastSync();
    if (error?.code !== 'sync_held') throw new Problem('conflict', because('sync.not_held'));
    await this.begin({ acceptedCount: counts.records });
  }

  async end(failure: SyncFailure | null, counts?: SyncCounts): Promise<void> {
    const error = failure && toFailure(failure.code, failure.reason);
    const { id, source, number, startedAt, counts: saved } = await this.lastSync();
    const { refresh } = this.row.definition;
    const [status, endedAt] = [error ? 'error' : 'completed', new Date()] as const;
    await this.tx.update<object>(
      SyncRow,
      { source, number },
      { status, error, endedAt, counts: counts ?? saved },
    );
    await this.update({
      running: false,
      leaseOwner: null,
      nextSyncAt: refresh ? nextRefresh(refresh, endedAt) : null,
    });
    const durationMs = Math.max(0, endedAt.getTime() - startedAt.getTime());
    this.emit({
      stream: 'syncs',
      type: `wakil.sync.${status}`,
      subject: id,
      data: {
        id,
        sourceId: this.row.id ?? '',
        team: this.row.definition.team,
        recordCount: this.row.recordCount,
        durationMs,
        errorCode: error?.code,
      },
    });
  }

  /** Frees the id. The records and the written answers are swept away later. */
  async retire(): Promise<void> {
    await this.interrupt(because('sync.source_deleted'));
    await this.tx.update(SourceRow, { id: answersIdOf(this.row.id ?? '') }, { id: null, copy: 0 });
    await this.update({ id: null, copy: 0, nextSyncAt: null });
  }

  async interrupt(reason: Reason): Promise<void> {
    if (this.row.running) await this.end(new SyncFailure('interrupted', reason));
  }
}
