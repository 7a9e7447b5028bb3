import type { Agent, Mock, RunRecordSummary } from '@wakil/contracts';

const FAILED = 'It failed';

/** The agent's knowledge is really searched, and a run that was never sent has no outcome to mock. */
const isMocked = ({ type, status, waitingFor, refusedBy }: RunRecordSummary) =>
  type !== 'knowledge' &&
  !refusedBy &&
  status !== 'cancelled' &&
  (status !== 'waiting' || waitingFor === 'result');

const isFirstOfItsAction = (run: RunRecordSummary, all: RunRecordSummary[]) =>
  run === all.find((other) => other.actionId === run.actionId && isMocked(other));

/** As the API first answered. A later step settles a write that this leaves open. */
function mockOf({ actionId: action, status, result, ...run }: RunRecordSummary): Mock {
  if (run.accepted || run.waits.includes('result')) return { action, result, httpStatus: 202 };
  if (run.outcomeUnknown || run.settledBy) return { action, outcomeUnknown: true };
  return status === 'completed' ? { action, result } : { action, error: FAILED };
}

/** For the whole conversation. A status action fails, so that the real one is not asked. */
export function firstMocksOf(agent: Agent, runs: RunRecordSummary[]): Mock[] {
  const asking = (agent.actions ?? []).filter(({ id }) => runs.some(({ actionId }) => actionId === id));
  return [
    ...runs.filter((run) => isFirstOfItsAction(run, runs)).map(mockOf),
    ...asking.flatMap(({ settle }) => (settle?.action ? { action: settle.action, error: FAILED } : [])),
  ];
}

/** For the step that starts the run, since an action may end differently each time. */
export const laterMocksOf = (run: RunRecordSummary, all: RunRecordSummary[]): Mock[] =>
  isMocked(run) && !isFirstOfItsAction(run, all) ? [mockOf(run)] : [];

/** For one of the run's steps. Only the last has what the last check found, which may have ended the run. */
export const lookupMocksOf = ({ lookups }: RunRecordSummary, isLast: boolean): Mock[] =>
  (lookups.at(isLast ? -1 : 0) ?? []).map(({ actionId: action, result, error }) =>
    error ? { action, error: FAILED } : { action, result },
  );
