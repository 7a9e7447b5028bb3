import { Injectable } from '@nestjs/common';
import {
  type Agent,
  type DraftCheck,
  type Fault,
  Problem,
  versionKey,
  type VersionNumber,
} from '@wakil/contracts';
import { Database } from '@wakil/database';
import { Transport } from '@wakil/messaging';
import { because } from '@wakil/phrases';
import { requireRevision } from '@wakil/service';
import { Settings } from '@wakil/settings';
import { randomUUID } from 'node:crypto';
import type { EntityManager } from 'typeorm';
import { type Change, Changes } from '../changes/changes';
import { secretHostsIn } from '../secrets/secrets';
import { AgentRow, VersionRow } from '../storage/agent.entity';
import { changedIds } from './action-ids';
import { checkAgent, needsOf } from './check-agent';
import { findAgent } from './drafts';
import { type KnownSources, sourceIdsOf, withLookups } from './knowledge-actions';
import { findOwnVersion, findVersion } from './versions';

const HOLD_MS = 60_000;

async function release(
  { tx, record, replicate }: Change,
  { id, firstVersion, stoppedActions }: AgentRow,
  agent: Agent,
  { faults, sources }: { faults: Fault[]; sources: KnownSources },
  actor: string,
): Promise<VersionNumber> {
  if (faults.length) throw Problem.of('invalid_definition', faults);
  const version = ((await tx.maximum(VersionRow, 'version', { agentId: id })) ?? 0) + 1;
  await tx.insert<object>(VersionRow, {
    agentId: id,
    version,
    agent,
    publishedAt: new Date(),
    publishedBy: actor,
    credentialsChecked: true,
  });
  const since = firstVersion ?? version;
  await tx.update<object>(AgentRow, { id }, { publishedVersion: version, firstVersion: since });
  replicate({ kind: 'version', key: versionKey(id, version), value: withLookups(agent, sources) });
  replicate({ kind: 'agent', key: id, value: { version, since, stopped: stoppedActions } });
  record('published', { kind: 'agent', id, version, actor });
  return { version };
}

/** Decides what runs. */
@Injectable()
export class Publisher {
  constructor(
    private readonly db: Database,
    private readonly changes: Changes,
    private readonly settings: Settings,
    private readonly transport: Transport,
  ) {}

  async check(id: string): Promise<DraftCheck> {
    const { manager } = this.db;
    const row = await findAgent(manager, id);
    const sources = await this.sourcesOf(row.draft);
    return {
      faults: await this.draftFaults(manager, row, sources),
      needs: needsOf(row.draft, await this.world(manager, sources)),
    };
  }

  async faultsOf(agent: Agent): Promise<Fault[]> {
    return checkAgent(agent, await this.world(this.db.manager, await this.sourcesOf(agent)));
  }

  /** The draft as it would run, or its faults. */
  async runnableDraft(id: string): Promise<Agent> {
    const { draft } = await findAgent(this.db.manager, id);
    const sources = await this.sourcesOf(draft);
    const faults = checkAgent(draft, await this.world(this.db.manager, sources));
    if (faults.length) throw Problem.of('invalid_definition', faults);
    return withLookups(draft, sources);
  }

  /** Freezes the draft as the next version, and makes it the one that runs. */
  async publish(id: string, actor: string, ifRevision?: string): Promise<VersionNumber> {
    const { draft } = await findAgent(this.db.manager, id);
    return this.changeWithSources(draft, async (change, sources) => {
      const row = await findAgent(change.tx, id);
      requireRevision('agent', row.draft, ifRevision);
      return release(
        change,
        row,
        row.draft,
        { sources, faults: await this.draftFaults(change.tx, row, sources) },
        actor,
      );
    });
  }

  /** Publishes an earlier version again, as a new one. The draft stays as it is. */
  async rollBack(id: string, version: number, actor: string): Promise<VersionNumber> {
    const { agent } = await findOwnVersion(this.db.manager, id, version);
    return this.changeWithSources(agent, async (change, sources) => {
      // Again, since the agent may have been deleted and made anew meanwhile.
      await findOwnVersion(change.tx, id, version);
      const faults = checkAgent(agent, await this.world(change.tx, sources));
      return release(change, await findAgent(change.tx, id), agent, { sources, faults }, actor);
    });
  }

  /** Holds for every version, so that it also stops runs that are waiting, and outlasts a publish. */
  setStopped(id: string, actionId: string, stop: boolean, actor: string): Promise<void> {
    return this.changes.make(async ({ tx, record, replicate }) => {
      const { publishedVersion: version, firstVersion, stoppedActions } = await findAgent(tx, id);
      const { actions = [] } = version ? (await findVersion(tx, id, version)).agent : {};
      if (!version || ![...stoppedActions, ...actions.map((action) => action.id)].includes(actionId)) {
        throw new Problem('not_found', because('agent.action_not_published', { id, actionId }));
      }
      const stopped = [...stoppedActions.filter((other) => other !== actionId), ...(stop ? [actionId] : [])];
      await tx.update<object>(AgentRow, { id }, { stoppedActions: stopped });
      replicate({ kind: 'agent', key: id, value: { version, since: firstVersion ?? version, stopped } });
      record(stop ? 'stopped' : 'resumed', { kind: 'agent', id, actionId, actor });
    });
  }

  private async draftFaults(
    manager: EntityManager,
    { id, draft, publishedVersion }: AgentRow,
    sources: KnownSources,
  ): Promise<Fault[]> {
    const renamed = publishedVersion
      ? changedIds((await findVersion(manager, id, publishedVersion)).agent, draft)
      : [];
    return [...checkAgent(draft, await this.world(manager, sources)), ...renamed];
  }

  /** The sources are asked for before the transaction, which must not wait for another service, and held until it ends. */
  private async changeWithSources<Result>(
    agent: Agent,
    work: (change: Change, sources: KnownSources) => Promise<Result>,
  ): Promise<Result> {
    const [ids, holdId, began] = [sourceIdsOf(agent), randomUUID(), performance.now()];
    if (!ids.length) return this.changes.make((change) => work(change, []));
    const hold = (ms: number) => this.transport.ask('knowledge.hold', { holdId, ids, ms });
    const sources = await hold(HOLD_MS);
    try {
      return await this.changes.make(async (change) => {
        const result = await work(change, sources);
        if (performance.now() - began < HOLD_MS / 2) return result;
        throw new Problem('unavailable', because('agent.publishing_too_slow'));
      });
    } finally {
      // A hold that cannot be ended runs out by itself.
      await hold(0).catch(() => undefined);
    }
  }

  private async sourcesOf(agent: Agent): Promise<KnownSources> {
    const ids = sourceIdsOf(agent);
    return ids.length ? this.transport.ask('knowledge.sources', { ids }) : [];
  }

  private async world(manager: EntityManager, sources: KnownSources) {
    return { secretHosts: await secretHostsIn(manager), settings: this.settings, sources };
  }
}
