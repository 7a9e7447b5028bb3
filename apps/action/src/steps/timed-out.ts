import { toFailure } from '@wakil/contracts';
import { because } from '@wakil/phrases';
import { ended, type RunRecord } from './run-record';
import { concluded } from './settling';
import { WAIT_RULES } from './waits';

/** The end of a run that waited too long, or whose sender died. A write is never sent again. */
export function timedOut(run: RunRecord): RunRecord {
  const { waitingFor } = run.data;
  if (waitingFor === 'result') {
    const { httpStatus, durationMs } = run.data;
    const reply = { httpStatus, durationMs, result: run.personal.result };
    const findings = { checks: run.personal.checks };
    return ended(
      { ...run, findings },
      { ...reply, status: 'timeout', outcomeUnknown: true, error: WAIT_RULES.result.onTimeout },
    );
  }
  if (waitingFor) return ended(run, { status: 'timeout', error: WAIT_RULES[waitingFor].onTimeout });
  if (run.internal.claimedAt !== undefined)
    return ended(run, {
      status: 'timeout',
      outcomeUnknown: true,
      error: toFailure('page_timeout', because('page.no_report')),
    });
  const outcomeUnknown = run.internal.mayHaveWritten || undefined;
  const advice = outcomeUnknown ? because('run.may_have_taken_effect') : because('run.start_again');
  return concluded(run, {
    status: 'error',
    outcomeUnknown,
    error: toFailure('interrupted', because('run.interrupted', { advice })),
  });
}
