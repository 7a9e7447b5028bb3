import { Injectable } from '@nestjs/common';
import {
  actorOf,
  type ApprovalAnswer,
  type Caller,
  type DecidedRun,
  Problem,
  reachesAgent,
  type Settlement,
  toFailure,
  type Wait,
} from '@wakil/contracts';
import { hideCredentials } from '@wakil/http-call';
import { because } from '@wakil/phrases';
import { RunEngine } from '../engine/run-engine';
import { Visitors } from '../engine/visitors';
import { ended, isOverdue, type RunRecord } from '../steps/run-record';
import { isOpenWrite, settled } from '../steps/settling';
import { viewOf } from '../steps/views';
import { requireMayEnd } from '../steps/waits';
import { RunStore } from '../storage/run-store';

const REJECTED = toFailure('approval_rejected', because('run.rejected'));

type Answer = ApprovalAnswer & { revision?: number };

const replyTo = (caller: Caller, run: RunRecord, decidedBy: string | undefined): DecidedRun => ({
  ...viewOf(run),
  // These routes reach every run of an agent, and must not read out one that was never theirs to decide.
  result: run.data.deferred ? run.personal.result : undefined,
  alreadyDecidedBy: decidedBy === actorOf(caller) ? undefined : decidedBy,
});

/** What an operator, or the API, says of a run. Only the first word counts, and each method gives the run as it then is. */
@Injectable()
export class Decisions {
  constructor(
    private readonly store: RunStore,
    private readonly engine: RunEngine,
    private readonly visitors: Visitors,
  ) {}

  approve(id: string, caller: Caller, answer: Answer): Promise<DecidedRun> {
    return this.decide(id, caller, answer, async (run) =>
      this.engine.advance(
        { ...run, data: { ...run.data, approvedBy: actorOf(caller) } },
        await this.visitors.of(run),
      ),
    );
  }

  reject(id: string, caller: Caller, answer: Answer): Promise<DecidedRun> {
    return this.decide(id, caller, answer, (run) =>
      this.engine.end(
        ended(
          { ...run, data: { ...run.data, rejectedBy: actorOf(caller) } },
          { status: 'cancelled', error: REJECTED },
        ),
      ),
    );
  }

  async settle(id: string, caller: Caller, { status, result, note }: Settlement): Promise<DecidedRun> {
    const outcome = { status, result: result === undefined ? undefined : hideCredentials(result) };
    let run = await this.find(id, caller, 'result');
    while (isOpenWrite(run)) run = await this.engine.end(settled(run, outcome, actorOf(caller), { note }));
    // The same word again is harmless, as when a call back is repeated.
    if (run.data.status === status) return replyTo(caller, run, run.data.settledBy);
    throw new Problem('conflict', because('run.not_for_settling', { state: run.data.status }));
  }

  private async decide(
    id: string,
    caller: Caller,
    { revision, note }: Answer,
    carryOut: (run: RunRecord) => Promise<RunRecord>,
  ): Promise<DecidedRun> {
    const run = await this.find(id, caller, 'approval');
    const { waitingFor, deferred } = run.data;
    if (waitingFor && !deferred)
      throw new Problem('conflict', because('run.not_for_approval', { state: waitingFor }));
    const isShown = (revision ?? run.data.revision) === run.data.revision;
    const counts = waitingFor === 'approval' && isShown && !isOverdue(run);
    const decided = await (counts ? carryOut({ ...run, findings: { note } }) : this.engine.follow(run));
    return replyTo(caller, decided, decided.data.rejectedBy ?? decided.data.approvedBy);
  }

  private async find(id: string, caller: Caller, wait: Wait): Promise<RunRecord> {
    const run = await this.store.find(id);
    if (!run || !reachesAgent(caller, run.data.agentId))
      throw new Problem('not_found', because('run.not_found'));
    requireMayEnd(wait, run, caller);
    return run;
  }
}
