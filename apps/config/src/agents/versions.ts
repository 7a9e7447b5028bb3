import { Injectable } from '@nestjs/common';
import { type AgentVersion, type Diff, type DiffQuery, Problem, type VersionSummary } from '@wakil/contracts';
import { Database } from '@wakil/database';
import { differences } from '@wakil/drafts';
import { because } from '@wakil/phrases';
import { type EntityManager, MoreThanOrEqual } from 'typeorm';
import { VersionRow } from '../storage/agent.entity';
import { findAgent } from './drafts';

const noVersion = (agentId: string, version: number) =>
  new Problem('not_found', because('agent.version_not_found', { id: agentId, version }));

const summaryOf = ({ version, publishedAt, publishedBy, approvedBy }: VersionRow): VersionSummary => ({
  version,
  publishedAt,
  publishedBy,
  approvedBy: approvedBy ?? undefined,
});

export async function findVersion(
  manager: EntityManager,
  agentId: string,
  version: number,
): Promise<AgentVersion> {
  const row = await manager.findOneBy(VersionRow, { agentId, version });
  if (!row) throw noVersion(agentId, version);
  return { ...summaryOf(row), agent: row.agent };
}

/** Not one of a deleted agent that had the same id. */
export async function findOwnVersion(
  manager: EntityManager,
  agentId: string,
  version: number,
): Promise<AgentVersion> {
  const { firstVersion } = await findAgent(manager, agentId);
  if (!firstVersion || version < firstVersion) throw noVersion(agentId, version);
  return findVersion(manager, agentId, version);
}

@Injectable()
export class Versions {
  constructor(private readonly db: Database) {}

  async list(agentId: string): Promise<VersionSummary[]> {
    const { firstVersion } = await findAgent(this.db.manager, agentId);
    if (!firstVersion) return [];
    const select = { version: true, publishedAt: true, publishedBy: true, approvedBy: true };
    const rows = await this.db.manager.find(VersionRow, {
      select,
      where: { agentId, version: MoreThanOrEqual(firstVersion) },
      order: { version: 'DESC' },
    });
    return rows.map(summaryOf);
  }

  get(agentId: string, version: number): Promise<AgentVersion> {
    return findOwnVersion(this.db.manager, agentId, version);
  }

  async diff(id: string, { from, to }: DiffQuery): Promise<Diff> {
    const { draft, publishedVersion } = await findAgent(this.db.manager, id);
    const base = from ?? publishedVersion;
    const before = base ? (await this.get(id, base)).agent : {};
    return { differences: differences(before, to ? (await this.get(id, to)).agent : draft) };
  }
}
