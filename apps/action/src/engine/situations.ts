import { Injectable } from '@nestjs/common';
import { type AgentCall, AgentCalls, changesSomething, withSensitive } from '@wakil/agent-calls';
import { Replica } from '@wakil/service';
import { Settings } from '@wakil/settings';
import type { Situation } from '../steps/before-sending';
import { wasRestored } from '../steps/restores';
import type { RunRecord, Visitor } from '../steps/run-record';
import { isWithdrawn } from './is-withdrawn';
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

  async of(run: RunRecord, visitor: Visitor): Promise<Situation> {
    const target = await this.targetOf(run);
    // A yes that was given under another login does not count.
    const hasYes = run.data.confirmedBy && run.internal.loginId === visitor?.login?.id;
    const mayAsk = changesSomething(target) && !hasYes && !wasRestored(run);
    const loginAction = target.agent.context?.loginAction;
    return {
      target,
      visitor,
      isWithdrawn: !run.internal.preview && isWithdrawn(run, this.replica, this.calls),
      repeat: mayAsk ? await this.repeats.of(run, target, visitor) : undefined,
      loginForm: () => (loginAction ? this.calls.find(target.agent, loginAction).call.args : undefined),
      limits: this.settings.limits,
    };
  }
}
