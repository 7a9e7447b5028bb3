import { Injectable } from '@nestjs/common';
import { inSlices } from '@wakil/background';
import {
  type Agent,
  type Caller,
  type DraftCheck,
  type Fault,
  Problem,
  type Publication,
} from '@wakil/contracts';
import { Database } from '@wakil/database';
import { warningsOf } from '@wakil/drafts';
import { Transport } from '@wakil/messaging';
import { because } from '@wakil/phrases';
import { requireRevision } from '@wakil/service';
import { Settings } from '@wakil/settings';
import { randomUUID } from 'node:crypto';
import type { EntityManager } from 'typeorm';
import { type Change, Changes } from '../changes/changes';
import { channelWarnings } from '../channels/channel-warnings';
import { AgentRow } from '../storage/agent.entity';
import { changedIds } from './action-ids';
import { inTeam } from './agent-teams';
import { checkAgent, needsOf } from './check-agent';
import { findAgent, requireSavable } from './drafts';
import { type KnownSources, sourceIdsOf, withLookups } from './knowledge-actions';
import { type Candidate, releaseOrRequest } from './release';
import { teamScope } from './team-scope';
import { findOwnVersion, findVersion } from './versions';

const HOLD_MS = 60_000;

const renamedIn = async (
  manager: EntityManager,
  { id, draft, publishedVersion }: AgentRow,
): Promise<Fault[]> =>
  publishedVersion ? changedIds((await findVersion(manager, id, publishedVersion)).agent, draft) : [];

/** Decides what runs. */
@Injectable()
export class Publisher {
  constructor(
    private readonly db: Database,
    private readonly changes: Changes,
    private readonly settings: Settings,
    private readonly transport: Transport,
  ) {}

  /** An unsaved draft is checked in the team that the agent has now. */
  async check(id: string, unsaved?: Agent): Promise<DraftCheck> {
    const { manager } = this.db;
    const row = await findAgent(manager, id);
    if (unsaved) {
      requireSavable(unsaved);
      row.draft = inTeam(unsaved, row.draft.team);
    }
    const sources = await this.sourcesOf(row.draft);
    return {
      faults: [...(await this.faultsIn(manager, row.draft, sources)), ...(await renamedIn(manager, row))],
      warnings: [
        ...warningsOf(row.draft),
        ...channelWarnings(row.draft, { hasPublicUrl: !!this.settings.publicUrl }),
      ],
      needs: await inSlices(needsOf(row.draft, await this.world(manager, row.draft, sources))),
    };
  }

  async faultsOf(agent: Agent): Promise<Fault[]> {
    return this.faultsIn(this.db.manager, agent, await this.sourcesOf(agent));
  }

  /** The draft as it would run, or its faults. */
  async runnableDraft(id: string): Promise<Agent> {
    const { draft } = await findAgent(this.db.manager, id);
    return (await this.candidateOf(this.db.manager, draft, await this.sourcesOf(draft))).running;
  }

  /** Freezes the draft as the next version, and makes it the one that runs, unless that would change nothing. */
  async publish(id: string, caller: Caller, ifRevision?: string): Promise<Publication> {
    const { draft } = await findAgent(this.db.manager, id);
    return this.changeWithSources(draft, async (change, sources) => {
      const row = await findAgent(change.tx, id);
      requireRevision('agent', row.draft, ifRevision);
      const candidate = await this.candidateOf(
        change.tx,
        row.draft,
        sources,
        await renamedIn(change.tx, row),
      );
      return releaseOrRequest(change, row, candidate, caller);
    });
  }

  /** Publishes an earlier version again, as a new one. The draft and the team stay as they are. */
  async rollBack(id: string, version: number, caller: Caller): Promise<Publication> {
    const { agent } = await findOwnVersion(this.db.manager, id, version);
    return this.changeWithSources(agent, async (change, sources) => {
      // Again, since the agent may have been deleted and made anew meanwhile.
      await findOwnVersion(change.tx, id, version);
      const row = await findAgent(change.tx, id);
      const candidate = await this.candidateOf(change.tx, inTeam(agent, row.draft.team), sources);
      return releaseOrRequest(change, row, { ...candidate, rollbackTo: version }, caller);
    });
  }

  /** The agent, checked against the secrets and sources of its team, or a refusal. */
  async candidateOf(
    manager: EntityManager,
    agent: Agent,
    sources: KnownSources,
    otherFaults: Fault[] = [],
  ): Promise<Candidate> {
    const faults = [...(await this.faultsIn(manager, agent, sources)), ...otherFaults];
    if (faults.length) throw Problem.of('invalid_definition', faults);
    return { agent, running: withLookups(agent, sources) };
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

  /** The sources are asked for before the transaction, which must not wait for another service, and held until it ends. */
  async changeWithSources<Result>(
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

  private async faultsIn(manager: EntityManager, agent: Agent, sources: KnownSources): Promise<Fault[]> {
    const world = await this.world(manager, agent, sources);
    const faults = (await inSlices(checkAgent(agent, world))).map(world.explain);
    // Also by the list of all that it names, so that no new place for a secret can be overlooked.
    return faults.length ? faults : world.foreignFaults([agent]);
  }

  private async world(manager: EntityManager, { team }: Agent, sources: KnownSources) {
    return { ...(await teamScope(manager, team, sources)), settings: this.settings };
  }
}
