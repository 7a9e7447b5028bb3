import { Injectable } from '@nestjs/common';
import { type Caller, type PageReport, type PageTask, Problem, toFailure } from '@wakil/contracts';
import { hideCredentials } from '@wakil/http-call';
import { textOf } from '@wakil/json';
import { VisitorLimits } from '@wakil/limits';
import { because } from '@wakil/phrases';
import { Settings } from '@wakil/settings';
import { RunEngine } from '../engine/run-engine';
import { Situations } from '../engine/situations';
import { Visitors } from '../engine/visitors';
import { Runs } from '../runs/runs';
import { ended, type Ending, isOverdue, running, type RunRecord } from '../steps/run-record';
import { requireMayEnd } from '../steps/waits';
import { RunStore } from '../storage/run-store';

/** For the report to travel, after the page's own timer has run out. */
const TRANSIT_MS = 1500;

const REASONS = {
  page_function_unknown: 'page.function_unknown',
  page_function_failed: 'page.function_threw',
  page_result_invalid: 'page.result_not_json',
  page_timeout: 'page.function_too_slow',
} as const;

function endingOf({ result = null, failure, message, outcomeUnknown }: PageReport): Ending {
  if (!failure) return { status: 'completed', result: hideCredentials(result) };
  const error = toFailure(
    failure,
    because(REASONS[failure], { text: message ? textOf(hideCredentials(message)) : undefined }),
  );
  if (failure === 'page_timeout') return { status: 'timeout', error, outcomeUnknown: true };
  // A function whose result could not be sent has still run.
  return {
    status: 'error',
    error,
    outcomeUnknown: outcomeUnknown || failure === 'page_result_invalid' || undefined,
  };
}

/** The hand-off to a page: one tab claims the run, calls the function, and reports. */
@Injectable()
export class PageRuns {
  constructor(
    private readonly runs: Runs,
    private readonly engine: RunEngine,
    private readonly situations: Situations,
    private readonly store: RunStore,
    private readonly visitors: Visitors,
    private readonly limits: VisitorLimits,
    private readonly settings: Settings,
  ) {}

  async claim(id: string, caller: Caller): Promise<PageTask> {
    const claimed = await this.take(await this.runs.findFor(id, caller), caller);
    if (!claimed) throw new Problem('conflict', because('page.not_waiting'));
    return claimed.task;
  }

  /** Only the first report counts. A client with one tab need not claim first. */
  async report(id: string, caller: Caller, report: PageReport): Promise<RunRecord> {
    const found = await this.runs.findFor(id, caller);
    const run = (await this.take(found, caller))?.run ?? found.run;
    if (run.data.type !== 'page') throw new Problem('conflict', because('page.not_page_action'));
    if (run.data.status !== 'running' || isOverdue(run)) return this.runs.get(id, caller);
    const admitted = await this.limits.admitInput(caller, report).then(
      () => report,
      (error: unknown): PageReport => {
        if (!(error instanceof Problem)) throw error;
        return {
          ...report,
          result: undefined,
          failure: report.failure ?? 'page_result_invalid',
          message: error.message,
        };
      },
    );
    const durationMs = Date.now() - (run.internal.claimedAt ?? Date.now());
    return this.engine.end(ended(run, { ...endingOf(admitted), durationMs }));
  }

  private async take({ run: found, visitor }: Awaited<ReturnType<Runs['findFor']>>, caller: Caller) {
    if (found.data.waitingFor !== 'page') return undefined;
    requireMayEnd('page', found, caller);
    // It may have timed out, or been stopped, since it began to wait.
    const run = await this.engine.advance(found, visitor ?? (await this.visitors.of(found)));
    const { action } = await this.situations.targetOf(run);
    if (run.data.waitingFor !== 'page' || action.type !== 'page') return undefined;
    const timeoutMs = action.timeoutMs ?? this.settings.limits.actionTimeoutMs;
    const claimed = running(
      { ...run, internal: { ...run.internal, claimedAt: Date.now() } },
      timeoutMs + TRANSIT_MS,
      true,
    );
    const task = { function: action.function, args: run.internal.args ?? {}, timeoutMs };
    return (await this.store.save(claimed)).isSaved ? { run: claimed, task } : undefined;
  }
}
