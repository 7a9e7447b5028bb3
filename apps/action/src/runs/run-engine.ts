import { Injectable, Logger, type OnModuleDestroy } from '@nestjs/common';
import { type AgentCall, AgentCalls, changesSomething, withSensitive } from '@wakil/agent-calls';
import { describeError } from '@wakil/background';
import { Problem, type VisitorLogin } from '@wakil/contracts';
import { outlasting } from '@wakil/database';
import { VisitorLimits } from '@wakil/limits';
import { Replica } from '@wakil/service';
import { Settings } from '@wakil/settings';
import { setTimeout } from 'node:timers/promises';
import { endedByRestore, wasRestored } from '../waiting/restores';
import { isWithdrawn } from './is-withdrawn';
import { nextStep, type Situation } from './next-step';
import { ended, isOverdue, isSameWait, lapsed, refused, running, type RunRecord } from './run-record';
import { withinLimit } from './result-limit';
import { Repeats } from './repeats';
import { RunStore } from './run-store';
import { saysStale } from './says-stale';
import { type Visitor, Visitors } from './visitors';

/** A sender's lease lasts this much longer than its request may, for putting the outcome on record. */
const GRACE_MS = 5000;
const POLL_MS = 50;
const RECHECK_MS = 2000;

/** A step is under way. `rest` is the run once it has ended or waits. */
export interface Progress {
  rest: Promise<RunRecord>;
}

interface Going {
  /** Others may know the run's id, so even a read must be claimed before it is sent. */
  shared?: boolean;
  /** A token is refreshed at most once for a run. */
  refreshed?: boolean;
}

/** Moves runs on. Any replica may try any step: the store lets one win, and the others follow its result. */
@Injectable()
export class RunEngine implements OnModuleDestroy {
  private readonly sending = new Map<string, Promise<RunRecord>>();

  constructor(
    private readonly store: RunStore,
    private readonly calls: AgentCalls,
    private readonly replica: Replica,
    private readonly visitors: Visitors,
    private readonly repeats: Repeats,
    private readonly limits: VisitorLimits,
    private readonly settings: Settings,
  ) {}

  async advance(run: RunRecord, visitor: Visitor, going: Going = {}): Promise<Progress> {
    if (wasRestored(run)) return { rest: this.settled(run) };
    const situation = await this.situationOf(run, visitor);
    const { target } = situation;
    const { id, revision } = run.data;
    const step = nextStep(run, situation);
    if ('next' in step) return this.moveTo(step.next);

    const { send, login } = step;
    if (login?.isStale && !going.refreshed) return { rest: this.refreshThenAdvance(send, login, going) };
    // A new read needs no claim: nobody else knows of it, and losing it changes nothing.
    if (!revision && !going.shared && !target.call.isWrite)
      return { rest: this.send(send, target, login, going) };
    const claimed = running(
      send,
      (target.call.timeoutMs ?? this.settings.limits.actionTimeoutMs) + GRACE_MS,
      target.call.isWrite,
    );
    if (!(await this.store.save(claimed))) return this.follow(claimed);
    const rest = this.send(claimed, target, login, going).finally(() => this.sending.delete(id));
    this.sending.set(id, rest);
    return { rest };
  }

  async moveTo(next: RunRecord): Promise<Progress> {
    if (!(await this.store.save(next))) return this.follow(next);
    const rest = Promise.resolve(next);
    if (next.data.waitingFor !== 'login' && next.data.waitingFor !== 'context') return { rest };
    // The run is on record, so its caller must get it: a refusal would be retried, and make a second one.
    return this.recheck(next).catch(() => {
      this.leave({ rest: this.recheckUntilAnswered(next) });
      return { rest };
    });
  }

  /**
   * Moves a waiting run on if its session has changed so that it waits for something else. This follows each
   * of a session's events, and also the start of a wait, which the event may have just missed.
   */
  async review(run: RunRecord, visitor: Visitor): Promise<Progress> {
    const step = nextStep(run, await this.situationOf(run, visitor));
    return 'next' in step && isSameWait(step.next, run)
      ? { rest: Promise.resolve(run) }
      : this.advance(run, visitor);
  }

  /** The run once it has ended or waits, whichever replica is sending it. */
  async settled(run: RunRecord): Promise<RunRecord> {
    const here = run.data.status === 'running' ? this.sending.get(run.data.id) : undefined;
    if (here) return here;
    if (wasRestored(run)) return (await this.moveTo(endedByRestore(run, await this.targetOf(run)))).rest;
    if (isOverdue(run)) return (await this.moveTo(lapsed(run))).rest;
    return run.data.status === 'running' ? setTimeout(POLL_MS).then(() => this.follow(run).rest) : run;
  }

  async targetOf({ data: { agentId, agentVersion, actionId }, held }: RunRecord): Promise<AgentCall> {
    const { agent } = held.preview ?? (await this.replica.version(agentId, agentVersion));
    return withSensitive(this.calls.find(agent, actionId), held.sensitive);
  }

  /** For a step that no request waits for. */
  leave({ rest }: Progress): void {
    rest.catch((error: unknown) => Logger.error(describeError(error), undefined, 'Runs'));
  }

  async onModuleDestroy(): Promise<void> {
    await Promise.allSettled(this.sending.values());
  }

  /** `review`, with the run's visitor as they are now. */
  async recheck(run: RunRecord): Promise<Progress> {
    return this.review(run, await this.visitors.of(run));
  }

  private async recheckUntilAnswered(run: RunRecord): Promise<RunRecord> {
    await setTimeout(RECHECK_MS);
    const progress = await this.recheck(run).catch(() => undefined);
    return progress?.rest ?? (isOverdue(run) ? run : this.recheckUntilAnswered(run));
  }

  private async situationOf(run: RunRecord, visitor: Visitor): Promise<Situation> {
    const target = await this.targetOf(run);
    // A yes that was given under another login does not count.
    const mayAsk =
      changesSomething(target) && (!run.data.confirmedBy || run.held.loginId !== visitor?.login?.id);
    const loginAction = target.agent.context?.loginAction;
    return {
      target,
      visitor,
      isStopped: !run.held.preview && isWithdrawn(run, this.replica, this.calls),
      repeat: mayAsk ? await this.repeats.of(run, target, visitor) : undefined,
      loginForm: () => (loginAction ? this.calls.find(target.agent, loginAction).call.args : undefined),
      waitMs: this.settings.limits.waitMs,
      timeoutMs: this.settings.limits.actionTimeoutMs,
    };
  }

  private follow({ data }: RunRecord): Progress {
    return { rest: this.store.find(data.id).then((current) => this.settled(current as RunRecord)) };
  }

  private async send(
    run: RunRecord,
    target: AgentCall,
    login: VisitorLogin | undefined,
    going: Going,
  ): Promise<RunRecord> {
    const { args = {}, typed, mayHaveWritten, starter } = run.held;
    const outcome = await this.calls.send(target, {
      args,
      context: login && { ...typed, ...login.context },
      idempotencyKey: run.data.id,
    });
    if (login && !run.held.preview && saysStale(target, outcome)) {
      const error = {
        code: 'token_rejected' as const,
        message: 'The API refused a token that was just refreshed.',
      };
      if (going.refreshed)
        return this.finish(
          run,
          ended(run, { ...outcome, status: 'error', error, outcomeUnknown: undefined }),
        );
      // From here on this is an ordinary step, which must not wait for itself.
      this.sending.delete(run.data.id);
      if (!run.data.revision) return this.refreshThenAdvance(run, login, going);
      // On record, so that a slow refresh or a crash does not make a refused write look like an unknown one.
      const paused = running(mayHaveWritten ? refused(run) : run, this.visitors.refreshMs + GRACE_MS, false);
      return (await this.store.save(paused))
        ? this.refreshThenAdvance(paused, login, going)
        : this.follow(paused).rest;
    }
    const ending = starter ? await withinLimit(outcome, target, starter, this.limits) : outcome;
    return this.finish(run, ended(run, ending));
  }

  private async refreshThenAdvance(run: RunRecord, login: VisitorLogin, going: Going): Promise<RunRecord> {
    const { visitor, failure } = await this.visitors
      .refresh(run.data.sessionId as string, login)
      .catch((error: unknown) => {
        if (error instanceof Problem) return { visitor: undefined, failure: error.message };
        throw error;
      });
    if (!failure) return (await this.advance(run, visitor, { ...going, refreshed: true })).rest;
    const message = `The visitor's token could not be refreshed: ${failure}. Nothing was changed; try again.`;
    return (await this.moveTo(ended(run, { status: 'error', error: { code: 'refresh_failed', message } })))
      .rest;
  }

  private async finish(run: RunRecord, last: RunRecord): Promise<RunRecord> {
    const save = async () =>
      (await this.store.save(last)) ? last : ((await this.store.find(last.data.id)) as RunRecord);
    if (!run.held.mayHaveWritten) return save();
    // A refusal would read as "nothing happened", so the caller gets what the record will say once it lapses.
    return outlasting(Number(run.dueAt), save).catch((error: unknown) => {
      Logger.error(describeError(error), undefined, 'Runs');
      return lapsed(run);
    });
  }
}
