import { Injectable } from '@nestjs/common';
import { type AgentCall, AgentCalls, changesSomething, withSensitive } from '@wakil/agent-calls';
import { readActionIds } from '@wakil/rules';
import { Replica } from '@wakil/service';
import { Settings } from '@wakil/settings';
import type { Situation } from '../steps/before-sending';
import { wasRestored } from '../steps/restores';
import type { RunRecord, Visitor } from '../steps/run-record';
import { isMisdescribed, isWithdrawn } from './is-withdrawn';
import { Repeats } from './repeats';

/** Looks up what the rules need to know about a run. */
@Injectable()
export class Situations {
  constructor(
    private readonly calls: AgentCalls,
    private readonly replica: Replica,
    private readonly repeats: Repeats,
    private readonly settings: Settings,
  ) {}

  /** The run's action, in the version that the run began on. */
  async targetOf({ data: { agentId, agentVersion, actionId }, internal }: RunRecord): Promise<AgentCall> {
    const { agent } = internal.preview ?? (await this.replica.version(agentId, agentVersion));
    return withSensitive(this.calls.find(agent, actionId), internal.sensitive);
  }

  /** The same, under the published version's policy if that has one, so that no old chat or card gets round a new rule. */
  async currentTargetOf(run: RunRecord): Promise<AgentCall> {
    const target = await this.targetOf(run);
    const { agentId, agentVersion, actionId } = run.data;
    const published = this.replica.find(agentId);
    if (!published || agentVersion >= published.version || agentVersion < published.since) return target;
    const isKept = published.agent.actions?.some(({ id }) => id === actionId);
    return isKept
      ? { ...target, policy: this.calls.find(published.agent, actionId).policy ?? target.policy }
      : target;
  }

  /** Whether a builder has published a version, or withdrawn the action, since the situation was gathered. */
  isOutdated(run: RunRecord, { publishedVersion, target }: Situation): boolean {
    if (run.internal.preview) return false;
    return (
      this.replica.find(run.data.agentId)?.version !== publishedVersion ||
      isWithdrawn(run, target, this.replica, this.calls)
    );
  }

  async of(run: RunRecord, visitor: Visitor): Promise<Situation> {
    const publishedVersion = this.replica.find(run.data.agentId)?.version;
    const target = await this.currentTargetOf(run);
    const { policy } = target;
    // A yes that was given under another login does not count.
    const hasYes = run.data.confirmedBy && run.internal.loginId === visitor?.login?.id;
    const mayAsk = changesSomething(target) && !hasYes && !run.data.deferred && !wasRestored(run);
    const loginAction = target.agent.context?.loginAction;
    return {
      target,
      visitor,
      publishedVersion,
      isWithdrawn:
        !run.internal.preview &&
        (isWithdrawn(run, target, this.replica, this.calls) || isMisdescribed(target)),
      repeat: mayAsk ? await this.repeats.of(run, target, visitor) : undefined,
      loginForm: () => (loginAction ? this.calls.find(target.agent, loginAction).call.args : undefined),
      limits: this.settings.limits,
      policyNeeds:
        policy && target.action.private
          ? policy.context.concat(
              ...readActionIds(policy.action).map(
                (id) => this.calls.find(policy.agent, id).call.needs.context,
              ),
            )
          : undefined,
      evaluation: undefined,
    };
  }
}
