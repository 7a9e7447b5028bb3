import { Injectable } from '@nestjs/common';
import { type Agent, type AgentDraft, type AgentSummary, Problem } from '@wakil/contracts';
import { Database } from '@wakil/database';
import { because } from '@wakil/phrases';
import { requireRevision, revisionOf } from '@wakil/service';
import type { EntityManager } from 'typeorm';
import { Changes } from '../changes/changes';
import { AgentRow } from '../storage/agent.entity';
import { repeatedIds } from './action-ids';
import { credentialFaults } from './typed-credentials';

export async function findAgent(manager: EntityManager, id: string): Promise<AgentRow> {
  const row = await manager.findOneBy(AgentRow, { id });
  if (!row) throw new Problem('not_found', because('agent.not_found', { id }));
  return row;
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

/** A draft only has to be well formed and free of credentials, so that unfinished work can be saved. Publishing checks the rest. */
@Injectable()
export class Drafts {
  constructor(
    private readonly db: Database,
    private readonly changes: Changes,
  ) {}

  async list(): Promise<AgentSummary[]> {
    const select = { id: true, name: true, publishedVersion: true, updatedAt: true };
    return (await this.db.manager.find(AgentRow, { select, order: { id: 'ASC' } })).map(summaryOf);
  }

  async get(id: string): Promise<AgentDraft> {
    return draftOf(await findAgent(this.db.manager, id));
  }

  save(id: string, draft: Agent, actor: string, ifRevision?: string): Promise<AgentDraft> {
    const faults = [...repeatedIds(draft), ...credentialFaults(draft)];
    if (faults.length) throw Problem.of('invalid_request', faults);
    return this.changes.make(async ({ tx, record }) => {
      if (ifRevision !== undefined)
        requireRevision('agent', (await tx.findOneBy(AgentRow, { id }))?.draft, ifRevision);
      await tx.upsert<object>(
        AgentRow,
        { id, name: draft.name, draft, updatedAt: new Date(), credentialsChecked: true },
        ['id'],
      );
      record('saved', { kind: 'agent', id, actor });
      return draftOf(await findAgent(tx, id));
    });
  }

  delete(id: string, actor: string): Promise<void> {
    return this.changes.make(async ({ tx, record, replicate }) => {
      const row = await findAgent(tx, id);
      await tx.remove(row);
      replicate({ kind: 'agent', key: id, value: null });
      record('deleted', { kind: 'agent', id, actor, version: row.publishedVersion ?? undefined });
    });
  }
}
