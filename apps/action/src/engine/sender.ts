import { Injectable, Logger } from '@nestjs/common';
import type { AgentCall } from '@wakil/agent-calls';
import { describeError } from '@wakil/background';
import type { VisitorLogin } from '@wakil/contracts';
import { outlasting } from '@wakil/database';
import type { CallOutcome } from '@wakil/http-call';
import { VisitorLimits } from '@wakil/limits';
import type { Ending, RunRecord } from '../steps/run-record';
import { concluded } from '../steps/settling';
import { timedOut } from '../steps/timed-out';
import { RunStore } from '../storage/run-store';
import { withinLimit } from './result-limit';
import { VisitorCalls } from './visitor-calls';

/** Sends a run's request, and puts its outcome on record. */
@Injectable()
export class Sender {
  constructor(
    private readonly calls: VisitorCalls,
    private readonly store: RunStore,
    private readonly limits: VisitorLimits,
  ) {}

  send(run: RunRecord, target: AgentCall, login?: VisitorLogin): Promise<CallOutcome> {
    return this.calls.send(run, target, run.internal.args ?? {}, login);
  }

  /** Gives the run as the record has it, which is another ending if the sender's lease ran out first. */
  async finish(run: RunRecord, target: AgentCall, ending: Ending): Promise<RunRecord> {
    const { starter, mayHaveWritten } = run.internal;
    const last = concluded(run, starter ? await withinLimit(ending, target, starter, this.limits) : ending);
    const save = async () => ((await this.store.save(last)).isSaved ? last : this.store.current(last));
    if (!mayHaveWritten) return save();
    // A refusal would read as "nothing happened", so the caller gets what the record will say once the lease ends.
    return outlasting(Number(run.dueAt), save).catch((error: unknown) => {
      Logger.error(describeError(error), undefined, 'Runs');
      return timedOut(run);
    });
  }
}
