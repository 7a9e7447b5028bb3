import type { RunData } from '../events/event-data';

export const RUN_OUTCOMES = [
  'completed',
  'accepted',
  'failed',
  'unknown',
  'refused',
  'abandoned',
  'open',
] as const;
export type RunOutcome = (typeof RUN_OUTCOMES)[number];

type RunFacts = Pick<RunData, 'status' | 'outcomeUnknown' | 'accepted' | 'refusedBy' | 'unchecked'> & {
  errorCode?: string;
};

/** What a run came to, which its status alone does not tell. The log's `latestStates` says the same in SQL. */
export function outcomeOfRun(run: RunFacts): RunOutcome {
  const { status, errorCode } = run;
  if (run.outcomeUnknown) return 'unknown';
  if (run.accepted) return 'accepted';
  if (status === 'waiting' || status === 'running') return 'open';
  if (status === 'cancelled' || errorCode === 'expired' || errorCode === 'approval_expired')
    return 'abandoned';
  if (run.refusedBy && !run.unchecked) return 'refused';
  return status === 'completed' ? 'completed' : 'failed';
}
