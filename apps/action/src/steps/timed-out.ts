import { ended, type RunRecord } from './run-record';
import { WAIT_RULES } from './waits';

/** The end of a run that waited too long, or whose sender died. A write is never sent again. */
export function timedOut(run: RunRecord): RunRecord {
  const { waitingFor } = run.data;
  if (waitingFor) return ended(run, { status: 'timeout', error: WAIT_RULES[waitingFor].onTimeout });
  if (run.internal.claimedAt !== undefined)
    return ended(run, {
      status: 'timeout',
      outcomeUnknown: true,
      error: {
        code: 'page_timeout',
        message: 'The page did not report on its function in time. It may have run.',
      },
    });
  const outcomeUnknown = run.internal.mayHaveWritten || undefined;
  const advice = outcomeUnknown
    ? 'The request may have taken effect: check before sending it again.'
    : 'Start it again.';
  return ended(run, {
    status: 'error',
    outcomeUnknown,
    error: { code: 'interrupted', message: `Wakil stopped before the API answered. ${advice}` },
  });
}
