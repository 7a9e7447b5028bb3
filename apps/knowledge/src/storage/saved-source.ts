import { type Caller, Problem, reachesTeam, type SavedSource, type Sync, teamsOf } from '@wakil/contracts';
import { because } from '@wakil/phrases';
import { revisionOf } from '@wakil/service';
import type { EntityManager } from 'typeorm';
import { ANSWERS_IDS } from './answers-id';
import { SourceRow } from './source.entity';
import { SyncRow } from './sync.entity';

export const noSuchSource = (id: string): Problem =>
  new Problem('not_found', because('source.not_found', { id }));

/** To a member, a source outside their teams looks like none at all. */
export async function requireReach(manager: EntityManager, id: string, caller: Caller): Promise<void> {
  if (!teamsOf(caller)) return;
  const row = await manager.findOne(SourceRow, { select: { key: true, team: true }, where: { id } });
  if (!reachesTeam(caller, row?.team)) throw noSuchSource(id);
}

export const syncOf = ({ id, status, startedAt, endedAt, counts, error }: SyncRow): Sync => ({
  id,
  status,
  startedAt,
  endedAt: endedAt ?? undefined,
  ...counts,
  error: error ?? undefined,
});

/** One source or all, each read with its last sync in one statement so that the two agree. */
export async function savedSources(manager: EntityManager, id?: string): Promise<SavedSource[]> {
  const rows = (await manager
    .createQueryBuilder(SourceRow, 'source')
    .leftJoinAndMapOne(
      'source.sync',
      SyncRow,
      'sync',
      'sync.source = source.key AND sync.number = source.lastSync',
    )
    .where(id ? 'source.id = :id' : 'source.id NOT LIKE :answers', { id, answers: ANSWERS_IDS })
    .orderBy('source.id')
    .getMany()) as (SourceRow & { id: string; sync: SyncRow | null })[];
  return rows.map(({ id, definition, recordCount, nextSyncAt, sync }) => ({
    id,
    ...definition,
    revision: revisionOf(definition),
    live: !sync,
    recordCount,
    pendingEmbeddings: 0,
    lastSync: sync ? syncOf(sync) : undefined,
    nextSyncAt: nextSyncAt ?? undefined,
  }));
}

export async function savedSource(manager: EntityManager, id: string): Promise<SavedSource> {
  const [source] = await savedSources(manager, id);
  if (!source) throw noSuchSource(id);
  return source;
}
