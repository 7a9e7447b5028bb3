import { Injectable } from '@nestjs/common';
import { type AgentCall, AgentCalls, withSensitive } from '@wakil/agent-calls';
import { type Failure, Problem, type ReadRecord, toFailure, type VisitorLogin } from '@wakil/contracts';
import { ExpressionError } from '@wakil/expressions';
import type { JsonObject } from '@wakil/json';
import { VisitorLimits } from '@wakil/limits';
import { because } from '@wakil/phrases';
import { HIDDEN, hideSensitive } from '@wakil/placeholders';
import { type CompiledRead, Facts, fillArgs, type Policy, refusalByRules } from '@wakil/rules';
import { Replica } from '@wakil/service';
import { notTheirs } from '../steps/own-values';
import { mockEnding } from '../steps/previews';
import type { Ending, RunRecord } from '../steps/run-record';
import { saysStale } from '../steps/says-stale';
import { withinLimit } from './result-limit';
import { contextOf, VisitorCalls } from './visitor-calls';

export interface Reading {
  run: RunRecord;
  policy: Policy;
  facts: Facts;
  login?: VisitorLogin;
}

/** Makes a policy's reads as the run's visitor. They are on record with that run, and are not runs of their own. */
@Injectable()
export class Reads {
  constructor(
    private readonly calls: AgentCalls,
    private readonly visitorCalls: VisitorCalls,
    private readonly replica: Replica,
    private readonly limits: VisitorLimits,
  ) {}

  /** `isStale` says that the API turned it away for the visitor's token. */
  async make(read: CompiledRead, reading: Reading): Promise<{ record: ReadRecord; isStale: boolean }> {
    const { run, policy, facts, login } = reading;
    const { actionId } = read;
    const drawOnHidden = (variable: string) =>
      Object.keys(read.args).filter((name) =>
        read.args[name]?.reads.some((path) => path[0] === variable && facts.isHidden(path)),
      );
    const target = withSensitive(this.calls.find(policy.agent, actionId), drawOnHidden('args'));
    const admitted = this.admit(read, target, reading);
    if ('error' in admitted)
      return { record: { actionId, args: {}, durationMs: 0, error: admitted.error }, isStale: false };

    const { args } = admitted;
    const { preview, starter } = run.internal;
    const mocked = preview && mockEnding(preview, target);
    const outcome = mocked ? undefined : await this.visitorCalls.send(run, target, args, login);
    const ending = (outcome ?? mocked) as Ending;
    // A status action's replies are not stored one by one, so they do not use up the visitor's limit.
    const isCounted = starter && run.data.waitingFor !== 'result';
    const {
      httpStatus,
      durationMs = 0,
      result,
      error,
    } = isCounted ? await withinLimit(ending, target, starter, this.limits) : ending;
    const shownArgs = hideSensitive(target.call.args, args);
    for (const name of drawOnHidden('context')) if (name in shownArgs) shownArgs[name] = HIDDEN;
    return {
      record: { actionId, args: shownArgs, httpStatus, durationMs, result, error },
      isStale: !!outcome && !preview && !!target.action.private && saysStale(target, outcome),
    };
  }

  /** The read's own checks hold here as they do for a run of it. */
  private admit(
    read: CompiledRead,
    target: AgentCall,
    { run, facts, login }: Reading,
  ): { args: JsonObject } | { error: Failure } {
    const { actionId } = read;
    if (!run.internal.preview && this.replica.find(run.data.agentId)?.stopped.includes(actionId))
      return { error: toFailure('action_stopped', because('run.action_stopped', { actionId })) };
    if (target.action.private && !login)
      return { error: toFailure('logged_out', because('run.visitor_left')) };
    try {
      const args = this.calls.checkArgs(target, fillArgs(read.args, facts.all, facts.textBudget));
      const faults = login ? notTheirs(target, args, login) : [];
      if (faults.length) throw Problem.of('invalid_arguments', faults);
      const refusal =
        target.policy &&
        refusalByRules(
          target.policy,
          new Facts(target.policy, {
            args,
            shownArgs: hideSensitive(target.call.args, args),
            context: contextOf(run, login),
          }),
        );
      return refusal ? { error: { code: 'rule_refused', message: refusal.message } } : { args };
    } catch (error) {
      if (error instanceof ExpressionError) return { error: toFailure('unsendable_value', error.reason) };
      if (error instanceof Problem) return { error: toFailure(error.code, error.reason) };
      throw error;
    }
  }
}
