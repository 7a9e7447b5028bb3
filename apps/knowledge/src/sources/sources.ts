import { Injectable } from '@nestjs/common';
import {
  faultAt,
  type NewEvent,
  Problem,
  type SavedSource,
  type Source,
  type SourceTest,
  type SourceToTest,
} from '@wakil/contracts';
import { Database } from '@wakil/database';
import { stringifyJson } from '@wakil/json';
import { Outbox, Transport } from '@wakil/messaging';
import { because } from '@wakil/phrases';
import { Replica, requireRevision } from '@wakil/service';
import { Settings } from '@wakil/settings';
import { PendingEmbeddings } from '../embeddings/pending';
import { Fetcher } from '../fetching/fetcher';
import { isLive } from '../fetching/source-call';
import { testSource } from '../fetching/test-source';
import { synonymsHashOf } from '../indexes/source-synonyms';
import { visibilityOf } from '../records/record-view';
import { noSuchSource, savedSource, savedSources } from '../storage/saved-source';
import { SourceRow } from '../storage/source.entity';
import { LockedSource } from '../syncs/locked-source';
import { SyncWorker } from '../syncs/sync-worker';
import { Uploads } from '../uploads/uploads';
import { sourceFaults } from './source-faults';
import { requireUnused } from './source-users';

const configEvent = (change: 'saved' | 'deleted', id: string, actor: string): NewEvent => ({
  stream: 'config',
  type: `wakil.config.${change}`,
  subject: `source/${id}`,
  data: { kind: 'source', id, actor },
});

/** What decides the pages and the text that a sync gets. */
const askedBy = ({ request, file, args, pagination, records }: Source) =>
  stringifyJson([request, file?.sha256, args, pagination, records]);

@Injectable()
export class Sources {
  constructor(
    private readonly db: Database,
    private readonly outbox: Outbox,
    private readonly replica: Replica,
    private readonly settings: Settings,
    private readonly fetcher: Fetcher,
    private readonly worker: SyncWorker,
    private readonly pending: PendingEmbeddings,
    private readonly transport: Transport,
    private readonly uploads: Uploads,
  ) {}

  async list(): Promise<SavedSource[]> {
    return Promise.all((await savedSources(this.db.manager)).map(this.pending.counted));
  }

  get(id: string): Promise<SavedSource> {
    return savedSource(this.db.manager, id).then(this.pending.counted);
  }

  async test({ sample, ...definition }: SourceToTest): Promise<SourceTest> {
    await this.check(definition);
    return testSource(definition, this.fetcher.senderFor(definition, sample));
  }

  async save(id: string, definition: Source, actor: string, ifRevision?: string): Promise<SavedSource> {
    await this.check(definition);
    const turns = (row?: SourceRow | null) => Boolean(row && isLive(definition) !== (row.lastSync === 0));
    const change = isLive(definition) ? 'makeLive' : 'makeSynced';
    const requireStillUnused = turns(await this.db.manager.findOneBy(SourceRow, { id }))
      ? await requireUnused(this.db, this.transport, id, change)
      : undefined;
    const saved = await this.outbox.transaction(async (tx, emit) => {
      const before = await LockedSource.find(tx, emit, { id });
      requireRevision('source', before?.row.definition, ifRevision);
      if (turns(before?.row) && !requireStillUnused)
        throw new Problem('conflict', because('source.saved_meanwhile'));
      await requireStillUnused?.(tx);
      // A source that turns live, or stops being so, keeps nothing of what it was.
      if (turns(before?.row)) await before?.retire();
      else if (before && askedBy(before.row.definition) !== askedBy(definition))
        await before.update({ baseline: null });
      const stored = await tx.query<unknown[]>(
        `INSERT INTO knowledge.sources (id, definition, language, visibility, synonyms_hash) VALUES ($1, $2, $3, $5, $6)
         ON CONFLICT (id) DO UPDATE SET definition = $2, language = $3, visibility = $5, synonyms_hash = $6, layout = NULL
         WHERE $4 RETURNING key`,
        [
          id,
          stringifyJson(definition),
          definition.language ?? null,
          ifRevision !== 'none',
          visibilityOf(definition),
          synonymsHashOf(definition),
        ],
      );
      // A source that did not exist had no row to lock, so another may have been made meanwhile.
      if (!stored.length) requireRevision('source', definition, ifRevision);
      emit(configEvent('saved', id, actor));
      const source = await LockedSource.find(tx, emit, { id });
      await source?.interrupt(because('sync.source_saved'));
      if (!isLive(definition)) await source?.begin();
      return savedSource(tx, id);
    });
    this.worker.wake();
    return this.pending.counted(saved);
  }

  async sync(id: string, accept: boolean): Promise<SavedSource> {
    const saved = await this.outbox.transaction(async (tx, emit) => {
      const source = await LockedSource.find(tx, emit, { id });
      if (source?.row.lastSync === 0) throw new Problem('conflict', because('sync.live_source'));
      await (accept ? source?.acceptHeld() : source?.request());
      return savedSource(tx, id);
    });
    this.worker.wake();
    return this.pending.counted(saved);
  }

  async delete(id: string, actor: string): Promise<void> {
    if (!(await this.db.manager.existsBy(SourceRow, { id }))) throw noSuchSource(id);
    const requireStillUnused = await requireUnused(this.db, this.transport, id, 'delete');
    await this.outbox.transaction(async (tx, emit) => {
      const source = await LockedSource.find(tx, emit, { id });
      if (!source) throw noSuchSource(id);
      await requireStillUnused(tx);
      await source.retire();
      emit(configEvent('deleted', id, actor));
    });
    this.worker.wake();
  }

  private async check(definition: Source): Promise<void> {
    const secretHosts = (name: string) => this.replica.secret(name)?.hosts;
    const faults = sourceFaults(definition, { secretHosts, settings: this.settings });
    if (definition.file && !(await this.uploads.partsOf(definition.file.sha256)))
      faults.push(faultAt('file.sha256', because('file.not_uploaded')));
    if (faults.length) throw Problem.of('invalid_definition', faults);
  }
}
