import { Injectable } from '@nestjs/common';
import { callOf } from '@wakil/agent-calls/call-of';
import {
  type ActionHistory,
  type Agent,
  type Ask,
  type NewPolicyTrial,
  type PolicyTrial,
  Problem,
  under,
} from '@wakil/contracts';
import { Database } from '@wakil/database';
import { because } from '@wakil/phrases';
import { type Policy, policyOf } from '@wakil/rules';
import { MoreThanOrEqual } from 'typeorm';
import { inTeam } from '../agents/agent-teams';
import { findAgent } from '../agents/drafts';
import { Publisher } from '../agents/publisher';
import { findVersion } from '../agents/versions';
import { AgentIdRow, VersionRow } from '../storage/agent.entity';
import { sharedWithDraft } from './shared-with-draft';
import { tryPolicy } from './try-policy';

/** Tries a draft's policy. Nothing is sent, and nothing is stored. */
@Injectable()
export class PolicyTrials {
  constructor(
    private readonly db: Database,
    private readonly publisher: Publisher,
  ) {}

  async run(id: string, actionId: string, trial: NewPolicyTrial): Promise<PolicyTrial> {
    const team = (await this.db.manager.findOneBy(AgentIdRow, { id }))?.team ?? undefined;
    const agent = trial.agent ? inTeam(trial.agent, team) : (await findAgent(this.db.manager, id)).draft;
    return tryPolicy(await this.soundPolicy(agent, actionId, trial.agent && 'agent'), trial);
  }

  async history({ agentId, actionId, from }: Ask<'config.actionHistory'>): Promise<ActionHistory> {
    const { manager } = this.db;
    const { draft, firstVersion } = await findAgent(manager, agentId);
    const policy = await this.soundPolicy(draft, actionId);
    const history: ActionHistory = {
      agent: { ...draft, flow: undefined, actions: [policy.action] },
      args: policy.args,
      firstVersion: firstVersion ?? undefined,
      versions: [],
    };
    if (!firstVersion || !from) return history;
    const published = await manager.find(VersionRow, {
      select: { agentId: true, version: true, publishedAt: true },
      where: { agentId, version: MoreThanOrEqual(firstVersion) },
      order: { version: 'DESC' },
    });
    // One at a time, since an agent can be large.
    for (const { version, publishedAt } of published) {
      const { agent } = await findVersion(manager, agentId, version);
      history.versions.push({ publishedAt: publishedAt.toISOString(), ...sharedWithDraft(policy, agent) });
      if (publishedAt <= new Date(from)) break;
    }
    return history;
  }

  /** Faults elsewhere in the agent do not stand in the way. */
  private async soundPolicy(agent: Agent, actionId: string, path?: string): Promise<Policy> {
    const index = agent.actions?.findIndex(({ id }) => id === actionId) ?? -1;
    const action = agent.actions?.[index];
    if (!action) throw new Problem('not_found', because('policy.no_such_action', { id: actionId }));
    const faults = (await this.publisher.faultsOf(agent)).filter((fault) =>
      fault.path.startsWith(`actions[${index}]`),
    );
    if (faults.length) throw Problem.of('invalid_definition', path ? under(path, faults) : faults);
    return policyOf(agent, action, callOf(agent, action).args);
  }
}
