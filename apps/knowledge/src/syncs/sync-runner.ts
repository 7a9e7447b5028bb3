import { Injectable, Logger } from '@nestjs/common';
import { describeError } from '@wakil/background';
import { Problem, type SyncCounts } from '@wakil/contracts';
import { isOutage } from '@wakil/database';
import { Outbox } from '@wakil/messaging';
import { because } from '@wakil/phrases';
import { Settings } from '@wakil/settings';
import { Coverage } from '../fetching/coverage';
import { fetchRecords } from '../fetching/fetch-records';
import { Fetcher } from '../fetching/fetcher';
import { PageReader } from '../fetching/page-reader';
import { ShowCheck } from '../fetching/show-check';
import { numbersIn } from '../fetching/source-call';
import { SyncFailure } from '../fetching/sync-failure';
import { Indexes } from '../indexes/indexes';
import type { Layout } from '../records/find-list';
import { RecordIds } from '../records/record-ids';
import { packKeys, type RecordKeys } from '../records/record-keys';
import { RecordTable } from '../records/record-table';
import { hasOwnText } from '../records/record-view';
import { CopyRow } from '../records/record.entity';
import type { Baseline } from '../storage/baseline';
import { judgeSync } from './judge-sync';
import type { Claim } from './leases';
import { LockedSource } from './locked-source';
import { stageRecords } from './stage-records';

interface StagedCopy {
  keys: RecordKeys;
  layout: Layout | null;
  baseline: Baseline;
  held?: SyncFailure;
}

function failureOf(error: unknown, { sync }: Claim): SyncFailure {
  if (error instanceof SyncFailure) return error;
  if (error instanceof Problem) return new SyncFailure(error.code, error.reason);
  Logger.error(`The sync ${sync.id} failed: ${describeError(error)}`, undefined, 'Syncs');
  return new SyncFailure('internal_error', because('sync.internal_error', { id: sync.id }));
}

/** One sync: fetch, stage, index, and only then switch. */
@Injectable()
export class SyncRunner {
  constructor(
    private readonly settings: Settings,
    private readonly outbox: Outbox,
    private readonly fetcher: Fetcher,
    private readonly table: RecordTable,
    private readonly indexes: Indexes,
  ) {}

  /** A sync that is called off, or loses the database, is left for its lease to run out. */
  async run(claim: Claim, counts: SyncCounts, signal: AbortSignal): Promise<void> {
    const outcome = await this.stage(claim, counts, signal).catch((error: unknown) => {
      if (signal.aborted || isOutage(error)) throw error;
      return failureOf(error, claim);
    });
    const { source: key, number } = claim.sync;
    await this.outbox.transaction(async (tx, emit) => {
      const source = await LockedSource.find(tx, emit, { key, lastSync: number, running: true });
      if (!source) return;
      if (!('keys' in outcome)) await source.end(outcome, counts);
      else if (outcome.held) {
        await source.update({ heldChars: outcome.baseline.chars });
        await source.end(outcome.held, counts);
      } else {
        const { keys, layout, baseline } = outcome;
        await tx.insert(CopyRow, { source: key, sync: number, recordKeys: packKeys(keys) });
        await source.update({ copy: number, recordCount: keys.length, layout, baseline });
        await source.end(null, counts);
      }
      if (source.row.runAgain) await source.begin();
    });
  }

  private async stage(claim: Claim, counts: SyncCounts, signal: AbortSignal): Promise<StagedCopy> {
    const { source, sync } = claim;
    const { records: mapping, pagination } = source.definition;
    const sender = this.fetcher.senderFor(source.definition);
    const showCheck = new ShowCheck(source.definition);
    const reader = new PageReader(mapping, sender.origin, source.layout, showCheck);
    const [coverage, ids] = [new Coverage(numbersIn(source.definition)), new RecordIds()];
    const records = fetchRecords({
      sender,
      reader,
      pagination,
      limits: this.settings.limits,
      signal,
      progress: counts,
      coverage,
      ids,
    });
    const keys = await stageRecords(this.table, claim, records, counts);
    counts.skipped = sender.skips.summary;
    const { baseline, held } = judgeSync({
      coverage,
      pagination,
      records: keys.length,
      chars: ids.chars,
      onlyText: keys.length === 1 ? ids.lastText : undefined,
      textBefore: keys.length === 1 && counts.changed ? await this.onlyTextOf(source) : undefined,
      // Only until a saved source has synced once: after that, a field may come and go.
      ofSettings: source.layout ? [] : showCheck.doubts,
      removed: counts.removed,
      stored: source.recordCount,
      last: await this.lastOf(source),
      accepted:
        sync.acceptedCount === null
          ? undefined
          : { records: sync.acceptedCount, chars: source.heldChars ?? 0 },
    });
    if (!held) await this.indexes.prepare({ ...source, copy: sync.number }, keys, signal);
    return { keys, layout: reader.layout, baseline, held };
  }

  private async onlyTextOf({ baseline, key, copy, recordCount }: Claim['source']) {
    if (!baseline || recordCount !== 1) return undefined;
    const [record] = await this.table.read(await this.table.keysOf(key, copy));
    return record && hasOwnText(record) ? record.text : undefined;
  }

  private async lastOf({ baseline, key, copy, recordCount }: Claim['source']) {
    if (!baseline) return undefined;
    return {
      ...baseline,
      records: recordCount,
      chars: baseline.chars ?? (await this.table.charsIn(key, copy)),
    };
  }
}
