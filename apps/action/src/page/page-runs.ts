import { Injectable } from '@nestjs/common';
import { type Caller, ERROR_CODES, type PageReport, type PageTask, Problem } from '@wakil/contracts';
import { hideCredentials } from '@wakil/http-call';
import { textOf } from '@wakil/json';
import { VisitorLimits } from '@wakil/limits';
import { Settings } from '@wakil/settings';
import { RunEngine } from '../runs/run-engine';
import { ended, type Ending, isOverdue, running, type RunRecord } from '../runs/run-record';
import { RunStore } from '../runs/run-store';
import { Runs } from '../runs/runs';
import { Visitors } from '../runs/visitors';

/** For the report to travel, after the page's own timer has run out. */
const TRANSIT_MS = 1500;

function endingOf({ result = null, failure, message, outcomeUnknown }: PageReport): Ending {
  if (!failure) return { status: 'completed', result: hideCredentials(result) };
  const why = message ? `: ${textOf(hideCredentials(message))}` : '.';
  const error = { code: failure, message: ERROR_CODES[failure].title + why };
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
    private readonly store: RunStore,
    private readonly visitors: Visitors,
    private readonly limits: VisitorLimits,
    private readonly settings: Settings,
  ) {}

  async claim(id: string, caller: Caller): Promise<PageTask> {
    const claimed = await this.take(await this.runs.reach(id, caller));
    if (!claimed)
      throw new Problem('conflict', 'The run does not wait for a page. Another tab may have claimed it.');
    return claimed.task;
  }

  /** Only the first report counts. A client with one tab need not claim first. */
  async report(id: string, caller: Caller, report: PageReport): Promise<RunRecord> {
    const reached = await this.runs.reach(id, caller);
    const run = (await this.take(reached))?.run ?? reached.run;
    if (run.data.type !== 'page') throw new Problem('conflict', 'The run is not that of a page action.');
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
    const durationMs = Date.now() - (run.held.claimedAt ?? Date.now());
    return (await this.engine.moveTo(ended(run, { ...endingOf(admitted), durationMs }))).rest;
  }

  private async take({ run: found, visitor }: Awaited<ReturnType<Runs['reach']>>) {
    if (found.data.waitingFor !== 'page') return undefined;
    // It may have lapsed, or been stopped, since it began to wait.
    const run = await (await this.engine.review(found, visitor ?? (await this.visitors.of(found)))).rest;
    const { action } = await this.engine.targetOf(run);
    if (run.data.waitingFor !== 'page' || action.type !== 'page') return undefined;
    const timeoutMs = action.timeoutMs ?? this.settings.limits.actionTimeoutMs;
    const claimed = running(
      { ...run, held: { ...run.held, claimedAt: Date.now() } },
      timeoutMs + TRANSIT_MS,
      true,
    );
    const task = { function: action.function, args: run.held.args ?? {}, timeoutMs };
    return (await this.store.save(claimed)) ? { run: claimed, task } : undefined;
  }
}
