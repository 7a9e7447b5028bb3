import { Injectable, Logger, type OnModuleDestroy } from '@nestjs/common';
import { describeError } from '@wakil/background';
import { setTimeout } from 'node:timers/promises';
import { type Attempt, nextStep } from '../steps/next-step';
import { isOverdue, type RunRecord, type Visitor } from '../steps/run-record';
import type { Step, StepResult } from '../steps/step';
import { RunStore } from '../storage/run-store';
import { Checker } from './checker';
import { Sender } from './sender';
import { Situations } from './situations';
import { Visitors } from './visitors';

const RECHECK_MS = 2000;

/** These wait for an API, or for whoever is calling one. */
const SLOW_STEPS = new Set<Step['kind']>(['send', 'refresh', 'follow']);

interface LiveAttempt extends Attempt {
  /** The run once it has ended or waits. */
  outcome?: Promise<RunRecord>;
  onSlowStep?: () => void;
}

const logFailure = (error: unknown) => Logger.error(describeError(error), undefined, 'Runs');

/**
 * Carries out the steps that `nextStep` gives. Any replica may try any step: the store lets one win, and the others
 * follow its result. Each method gives the run once it has ended or waits.
 */
@Injectable()
export class RunEngine implements OnModuleDestroy {
  /** The attempts that hold a run's claim and have its request out, by run id. */
  private readonly sending = new Map<string, LiveAttempt>();

  constructor(
    private readonly store: RunStore,
    private readonly situations: Situations,
    private readonly visitors: Visitors,
    private readonly checker: Checker,
    private readonly sender: Sender,
  ) {}

  /** For a run that is new, has got its yes, or whose session may have changed. */
  advance(run: RunRecord, visitor: Visitor, { isShared = false } = {}): Promise<RunRecord> {
    return this.begin({ kind: 'assess', run, visitor }, this.newAttempt({ isShared }));
  }

  /** `advance`, with the run's visitor as they are now. */
  recheck(run: RunRecord): Promise<RunRecord> {
    return this.begin({ kind: 'askSession', run });
  }

  /** For an ending that a caller brings, such as a cancel. If another change came first, that one stands. */
  end(last: RunRecord): Promise<RunRecord> {
    return this.begin({ kind: 'save', run: last });
  }

  /** For a run as it was read. It is ended if it is overdue, and followed if it is being sent. */
  follow(run: RunRecord): Promise<RunRecord> {
    const attempt = this.newAttempt();
    return this.begin(nextStep(this.found(run), attempt), attempt);
  }

  /** `advance`, but it resolves as soon as all that is left is to wait for an API. */
  advanceInBackground(run: RunRecord, visitor: Visitor): Promise<void> {
    return new Promise((resolve, reject) => {
      let onFailure: (error: unknown) => void = reject;
      const onSlowStep = () => {
        onFailure = logFailure;
        resolve();
      };
      this.begin({ kind: 'assess', run, visitor }, this.newAttempt({ onSlowStep })).then(
        () => resolve(),
        (error: unknown) => onFailure(error),
      );
    });
  }

  async onModuleDestroy(): Promise<void> {
    await Promise.allSettled([...this.sending.values()].flatMap(({ outcome }) => outcome ?? []));
  }

  private newAttempt({ isShared = false, onSlowStep }: Partial<LiveAttempt> = {}): LiveAttempt {
    return {
      isShared,
      hasRefreshed: false,
      refreshMs: this.visitors.refreshMs,
      outcome: undefined,
      onSlowStep,
    };
  }

  private begin(first: Step, attempt = this.newAttempt()): Promise<RunRecord> {
    return (attempt.outcome = this.loop(first, attempt));
  }

  private async loop(first: Step, attempt: LiveAttempt): Promise<RunRecord> {
    const { id } = first.run.data;
    /** The run as this attempt has put it on record to wait for its session, until a request is made for it. */
    let savedWait: RunRecord | undefined;
    try {
      let step = first;
      while (step.kind !== 'stop') {
        // A recheck that a caller asked for has saved nothing, so its failure is the caller's to hear.
        if (step.kind === 'askSession' && step !== first) savedWait = step.run;
        if (SLOW_STEPS.has(step.kind)) savedWait = undefined;
        if (SLOW_STEPS.has(step.kind) || step.kind === 'check') attempt.onSlowStep?.();
        // The claim is let go at any other step, so that an attempt never follows itself.
        if (step.kind === 'send' && step.run.data.revision) this.sending.set(id, attempt);
        else if (step.kind !== 'finish') this.release(id, attempt);
        step = nextStep(await this.carryOut(step, attempt), attempt);
      }
      return step.run;
    } catch (error) {
      if (!savedWait) throw error;
      // The run is on record, so its caller must get it: a refusal would be retried, and make a second one.
      void this.recheckLater(savedWait);
      return savedWait;
    } finally {
      this.release(id, attempt);
    }
  }

  private async carryOut(step: Exclude<Step, { kind: 'stop' }>, attempt: LiveAttempt): Promise<StepResult> {
    const { run } = step;
    switch (step.kind) {
      case 'askSession':
        // A new login brings a new token.
        attempt.hasRefreshed = false;
        return { kind: 'identified', run, visitor: await this.visitors.of(run) };
      case 'assess':
        return { kind: 'assessed', run, situation: await this.situations.of(run, step.visitor) };
      case 'check':
        return this.checker.check(step);
      case 'save': {
        const { isSaved, refusal } = await this.store.save(run);
        if (refusal) return { kind: 'overLimit', run: step.before as RunRecord, refusal };
        return isSaved ? { kind: 'saved', run, onceSaved: step.onceSaved } : { kind: 'overtaken', run };
      }
      case 'refresh': {
        attempt.hasRefreshed = true;
        const { visitor, failure } = await this.visitors.refresh(run.data.sessionId as string, step.login);
        return failure
          ? { kind: 'notRefreshed', run, reason: failure }
          : { kind: 'identified', run, visitor };
      }
      case 'send': {
        const { target, login } = step;
        return { kind: 'answered', run, target, login, outcome: await this.sender.send(run, target, login) };
      }
      case 'finish':
        return this.found(await this.sender.finish(run, step.target, step.ending));
      case 'follow': {
        const sentHere = this.sending.get(run.data.id)?.outcome;
        return this.found(await (sentHere ?? setTimeout(step.afterMs).then(() => this.store.current(run))));
      }
    }
  }

  private found(run: RunRecord): StepResult {
    return { kind: 'found', run, isSentHere: this.sending.has(run.data.id) };
  }

  private release(id: string, attempt: LiveAttempt): void {
    if (this.sending.get(id) === attempt) this.sending.delete(id);
  }

  /** Goes on until the session service answers, or the wait is over. */
  private async recheckLater(run: RunRecord): Promise<void> {
    for (let isChecked = false; !isChecked && !isOverdue(run);) {
      await setTimeout(RECHECK_MS);
      isChecked = await this.visitors
        .of(run)
        .then((visitor) => this.advanceInBackground(run, visitor))
        .then(
          () => true,
          () => false,
        );
    }
  }
}
