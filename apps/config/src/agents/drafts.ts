import { Injectable } from '@nestjs/common';
import {
  actorOf,
  type Agent,
  type AgentDraft,
  type AgentSummary,
  type Caller,
  Problem,
} from '@wakil/contracts';
import { Database } from '@wakil/database';
import { credentialFaults, isSameAgent } from '@wakil/drafts';
import { because } from '@wakil/phrases';
import { requireRevision, revisionOf } from '@wakil/service';
import { type EntityManager, In } from 'typeorm';
import { Changes } from '../changes/changes';
import { AgentIdRow, AgentRow, PublishRequestRow, VersionRow } from '../storage/agent.entity';
import { repeatedIds } from './action-ids';
import { AgentTeams } from './agent-teams';

export async function findAgent(manager: EntityManager, id: string): Promise<AgentRow> {
  const row = await manager.findOneBy(AgentRow, { id });
  if (!row) throw new Problem('not_found', because('agent.not_found', { id }));
  return row;
}

export function requireSavable(agent: Agent): void {
  const faults = [...repeatedIds(agent), ...credentialFaults(agent)];
  if (faults.length) throw Problem.of('invalid_request', faults);
}

const summaryOf = ({ id, name, publishedVersion, updatedAt }: AgentRow): AgentSummary => ({
  id,
  name,
  publishedVersion: publishedVersion ?? undefined,
  updatedAt,
});

const draftOf = (row: AgentRow): AgentDraft => ({
  ...summaryOf(row),
  stoppedActions: row.stoppedActions,
  revision: revisionOf(row.draft),
  ...row.draft,
});

/** The ids of the published agents whose drafts are not what runs. Only those whose texts differ are read. */
async function differingDrafts(manager: EntityManager, ids?: string[]): Promise<string[]> {
  const versions = await manager
    .createQueryBuilder(VersionRow, 'live')
    .innerJoin(AgentRow, 'owner', 'owner.id = live.agentId AND owner.publishedVersion = live.version')
    .where('owner.draft <> live.agent')
    .andWhere(ids ? 'owner.id = ANY(:ids)' : 'true', { ids })
    .getMany();
  const drafts = await manager.findBy(AgentRow, { id: In(versions.map(({ agentId }) => agentId)) });
  const live = new Map(versions.map(({ agentId, agent }) => [agentId, agent]));
  return drafts.filter(({ id, draft }) => !isSameAgent(live.get(id) as Agent, draft)).map(({ id }) => id);
}

/** A draft only has to be well formed and free of credentials, so that unfinished work can be saved. Publishing checks the rest. */
@Injectable()
export class Drafts {
  constructor(
    private readonly db: Database,
    private readonly changes: Changes,
    private readonly teams: AgentTeams,
  ) {}

  /** Of these teams, or all. */
  async list(ofTeams?: string[]): Promise<AgentSummary[]> {
    const { manager } = this.db;
    const select = { id: true, name: true, publishedVersion: true, updatedAt: true };
    const owned = await manager.find(AgentIdRow, { where: ofTeams && { team: In(ofTeams) } });
    const teams = new Map(owned.map(({ id, team }) => [id, team]));
    const ids = ofTeams && [...teams.keys()];
    const rows = await manager.find(AgentRow, {
      select,
      where: ids && { id: In(ids) },
      order: { id: 'ASC' },
    });
    const requests = await manager.find(PublishRequestRow, { select: { agentId: true } });
    const awaiting = new Set(requests.map(({ agentId }) => agentId));
    const differing = new Set(await differingDrafts(manager, ids));
    return rows.map((row) => ({
      ...summaryOf(row),
      team: teams.get(row.id) ?? undefined,
      awaitsApproval: awaiting.has(row.id) || undefined,
      draftDiffers: differing.has(row.id) || undefined,
    }));
  }

  async get(id: string): Promise<AgentDraft> {
    return draftOf(await findAgent(this.db.manager, id));
  }

  async save(id: string, given: Agent, caller: Caller, ifRevision?: string): Promise<AgentDraft> {
    requireSavable(given);
    const putInTeam = await this.teams.admit(id, given, caller);
    return this.changes.make(async (change) => {
      const { tx, record } = change;
      const draft = await putInTeam(change);
      if (ifRevision !== undefined)
        requireRevision('agent', (await tx.findOneBy(AgentRow, { id }))?.draft, ifRevision);
      await tx.upsert<object>(
        AgentRow,
        { id, name: draft.name, draft, updatedAt: new Date(), credentialsChecked: true },
        ['id'],
      );
      record('saved', { kind: 'agent', id, actor: actorOf(caller), team: draft.team });
      return draftOf(await findAgent(tx, id));
    });
  }

  delete(id: string, actor: string): Promise<void> {
    return this.changes.make(async ({ tx, record, replicate }) => {
      const row = await findAgent(tx, id);
      await tx.remove(row);
      await tx.delete(PublishRequestRow, { agentId: id });
      replicate({ kind: 'agent', key: id, value: null });
      record('deleted', { kind: 'agent', id, actor, version: row.publishedVersion ?? undefined });
    });
  }
}
