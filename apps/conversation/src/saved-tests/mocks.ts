import type { Mock, RunRecordSummary } from '@wakil/contracts';

/** The agent's knowledge is really searched, and a run that was never sent has no outcome to mock. */
const isMocked = ({ type, status }: RunRecordSummary) =>
  type !== 'knowledge' && status !== 'waiting' && status !== 'cancelled';

const isFirstOfItsAction = (run: RunRecordSummary, all: RunRecordSummary[]) =>
  run === all.find((other) => other.actionId === run.actionId && isMocked(other));

const mockOf = ({ actionId: action, status, result }: RunRecordSummary): Mock =>
  status === 'completed' ? { action, result } : { action, error: 'It failed' };

/** For the whole conversation. */
export const firstMocksOf = (runs: RunRecordSummary[]): Mock[] =>
  runs.filter((run) => isFirstOfItsAction(run, runs)).map(mockOf);

/** For the step that starts the run, since an action may end differently each time. */
export const laterMockOf = (run: RunRecordSummary, all: RunRecordSummary[]): Mock | undefined =>
  isMocked(run) && !isFirstOfItsAction(run, all) ? mockOf(run) : undefined;
