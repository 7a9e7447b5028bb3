import { Injectable, Logger } from '@nestjs/common';
import { BackgroundJob } from '@wakil/background';
import { Database } from '@wakil/database';
import { Settings } from '@wakil/settings';
import { LRUCache } from 'lru-cache';
import { firstFrom, type RecordKeys } from '../records/record-keys';
import { RecordTable } from '../records/record-table';
import { embedRecords } from './embed-records';
import { ModelFailure } from './model-client';
import { Models } from './models';
import { type Job, Progress } from './progress';
import type { VectorTable } from './vector-table';

const LOOK_EVERY_MS = 500;
const RECORDS_A_STEP = 128;
const LONGEST_REST_MS = 10_000;

/** Makes vectors behind the syncs, a few records at a time, taking the sources in turn. */
@Injectable()
export class Embedder extends BackgroundJob {
  private readonly copies = new LRUCache<string, RecordKeys>({ max: 16, ttl: 60_000, ttlAutopurge: true });
  private failures = 0;

  constructor(
    private readonly db: Database,
    private readonly settings: Settings,
    private readonly models: Models,
    private readonly records: RecordTable,
  ) {
    super('Embeddings');
  }

  override onApplicationBootstrap(): void {
    if (this.models.table) super.onApplicationBootstrap();
  }

  protected async step(): Promise<number> {
    const table = this.models.table as VectorTable;
    const progress = new Progress(this.db, table.model);
    const job = this.models.leads ? await progress.next() : undefined;
    if (!job) return LOOK_EVERY_MS;
    try {
      await this.work(job, table, progress);
      this.failures = 0;
      return 0;
    } catch (error) {
      if (this.stopping.aborted) return 0;
      if (!(error instanceof ModelFailure)) throw error;
      if (!this.failures) Logger.warn(`Vectors wait for the model: ${error.message}`, 'Embeddings');
      return Math.min(LONGEST_REST_MS, LOOK_EVERY_MS * 2 ** this.failures++);
    }
  }

  private async work(job: Job, table: VectorTable, progress: Progress): Promise<void> {
    const signal = this.stopping;
    const { embeddings: model, network } = this.settings;
    // Only once the copy has all its vectors, since until then the old ones spare calls to the model.
    if (!job.behind) return table.prune(job.source, signal).then(() => progress.pruned(job));
    const name = `${job.source} ${job.copy}`;
    const keys = this.copies.get(name) ?? (await this.records.keysOf(job.source, job.copy));
    this.copies.set(name, keys, { noUpdateTTL: true });
    const from = firstFrom(keys, job.embeddedTo + 1);
    const next = keys.subarray(from, from + RECORDS_A_STEP);
    if (!model || !next.length) return progress.finished(job);
    for await (const records of this.records.contents(next))
      await embedRecords({ model, network, table, signal }, job.source, records);
    await progress.advance(job, next.at(-1) as number);
  }
}
