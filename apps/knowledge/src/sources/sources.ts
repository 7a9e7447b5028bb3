import { Injectable } from '@nestjs/common';
import {
  actorOf,
  type Caller,
  faultAt,
  type NewEvent,
  Problem,
  reachesTeam,
  type SavedSource,
  type Source,
  type SourceTest,
  type SourceToTest,
  takenByOthers,
  teamsOf,
  teamToSave,
} from '@wakil/contracts';
import { Database } from '@wakil/database';
import { stringifyJson } from '@wakil/json';
import { Outbox, Transport } from '@wakil/messaging';
import { because, paramsIf } from '@wakil/phrases';
import { Replica, requireRevision } from '@wakil/service';
import { Settings } from '@wakil/settings';
import { PendingEmbeddings } from '../embeddings/pending';
import { Fetcher } from '../fetching/fetcher';
import { isLive } from '../fetching/source-call';
import { testSource } from '../fetching/test-source';
import { synonymsHashOf } from '../indexes/source-synonyms';
import { visibilityOf } from '../records/record-view';
import { noSuchSource, requireReach, savedSource, savedSources } from '../storage/saved-source';
import { SourceRow } from '../storage/source.entity';
import { LockedSource } from '../syncs/locked-source';
import { SyncWorker } from '../syncs/sync-worker';
import { Uploads } from '../uploads/uploads';
import { sourceFaults } from './source-faults';
import { requireUnused } from './source-users';

const configEvent = (change: 'saved' | 'deleted', id: string, caller: Caller, team?: string): NewEvent => ({
  stream: 'config',
  type: `wakil.config.${change}`,
  subject: `source/${id}`,
  data: { kind: 'source', id, actor: actorOf(caller), team },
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

  async list(caller: Caller): Promise<SavedSource[]> {
    const sources = (await savedSources(this.db.manager)).filter(({ team }) => reachesTeam(caller, team));
    return Promise.all(sources.map(this.pending.counted));
  }

  async get(id: string, caller: Caller): Promise<SavedSource> {
    await requireReach(this.db.manager, id, caller);
    return savedSource(this.db.manager, id).then(this.pending.counted);
  }

  async test({ sample, ...given }: SourceToTest, caller: Caller): Promise<SourceTest> {
    const definition = { ...given, team: teamToSave(caller, given.team) };
    await this.check(definition, caller);
    return testSource(definition, this.fetcher.senderFor(definition, sample));
  }

  async save(id: string, given: Source, caller: Caller, ifRevision?: string): Promise<SavedSource> {
    const seen = await this.db.manager.findOneBy(SourceRow, { id });
    if (seen && !reachesTeam(caller, seen.team)) throw takenByOthers('id');
    const team = teamToSave(caller, given.team, seen?.team);
    const definition = Object.assign({}, given, { team });
    await this.check(definition, caller);
    const turns = (row?: SourceRow | null) => Boolean(row && isLive(definition) !== (row.lastSync === 0));
    const change = isLive(definition) ? 'makeLive' : 'makeSynced';
    const requireStillUnused = turns(seen)
      ? await requireUnused(this.db, this.transport, id, change)
      : seen && seen.definition.team !== team
        ? await requireUnused(this.db, this.transport, id, 'move', { team })
        : undefined;
    const saved = await this.outbox.transaction(async (tx, emit) => {
      const before = await LockedSource.find(tx, emit, { id });
      requireRevision('source', before?.row.definition, ifRevision);
      const hasMoved = before && before.row.team !== (seen ? seen.team : (team ?? null));
      if (hasMoved || (turns(before?.row) && !turns(seen)))
        throw new Problem('conflict', because('source.saved_meanwhile'));
      await requireStillUnused?.(tx);
      // A source that turns live, or stops being so, keeps nothing of what it was.
      if (turns(before?.row)) await before?.retire();
      else if (before && askedBy(before.row.definition) !== askedBy(definition))
        await before.update({ baseline: null });
      const stored = await tx.query<unknown[]>(
        `INSERT INTO knowledge.sources (id, definition, language, visibility, synonyms_hash, team)
         VALUES ($1, $2, $3, $5, $6, $7)
         ON CONFLICT (id) DO UPDATE SET definition = $2, language = $3, visibility = $5, synonyms_hash = $6, layout = NULL,
           team = $7
         WHERE $4 AND ($8 OR sources.team IS NOT DISTINCT FROM $7) RETURNING key`,
        [
          id,
          stringifyJson(definition),
          definition.language ?? null,
          ifRevision !== 'none',
          visibilityOf(definition),
          synonymsHashOf(definition),
          team ?? null,
          !!before,
        ],
      );
      // A source that did not exist had no row to lock, so another may have been made meanwhile.
      if (!stored.length) {
        requireRevision('source', definition, ifRevision);
        throw new Problem('conflict', because('source.saved_meanwhile'));
      }
      emit(configEvent('saved', id, caller, team));
      const source = await LockedSource.find(tx, emit, { id });
      await source?.interrupt(because('sync.source_saved'));
      if (!isLive(definition)) await source?.begin();
      return savedSource(tx, id);
    });
    this.worker.wake();
    return this.pending.counted(saved);
  }

  async sync(id: string, accept: boolean, caller: Caller): Promise<SavedSource> {
    const saved = await this.outbox.transaction(async (tx, emit) => {
      const source = await LockedSource.find(tx, emit, { id });
      if (!reachesTeam(caller, source?.row.team)) throw noSuchSource(id);
      if (source?.row.lastSync === 0) throw new Problem('conflict', because('sync.live_source'));
      await (accept ? source?.acceptHeld() : source?.request());
      return savedSource(tx, id);
    });
    this.worker.wake();
    return this.pending.counted(saved);
  }

  async delete(id: string, caller: Caller): Promise<void> {
    await requireReach(this.db.manager, id, caller);
    if (!(await this.db.manager.existsBy(SourceRow, { id }))) throw noSuchSource(id);
    const requireStillUnused = await requireUnused(this.db, this.transport, id, 'delete');
    await this.outbox.transaction(async (tx, emit) => {
      const source = await LockedSource.find(tx, emit, { id });
      if (!source || !reachesTeam(caller, source.row.team)) throw noSuchSource(id);
      await requireStillUnused(tx);
      await source.retire();
      emit(configEvent('deleted', id, caller, source.row.definition.team));
    });
    this.worker.wake();
  }

  private async check(definition: Source, caller: Caller): Promise<void> {
    const secret = this.replica.secretsFor(definition.team);
    const scope = { secretHosts: (name: string) => secret(name)?.hosts, settings: this.settings };
    const faults = sourceFaults(definition, scope).map((fault) => {
      const { name } = paramsIf('secret.missing', fault.reason) ?? {};
      return name && this.replica.secret(name)
        ? faultAt(fault.path, because('team.other_secret', { name }))
        : fault;
    });
    if (definition.file && !(await this.uploads.isFor(teamsOf(caller), definition.file.sha256)))
      faults.push(faultAt('file.sha256', because('file.not_uploaded')));
    if (faults.length) throw Problem.of('invalid_definition', faults);
  }
}
