import { Badge } from '@mantine/core';
import type { RunState, Wait } from '@wakil/contracts';
import { phrases } from '../language/language';

export const STATE_NAMES: Record<RunState, string> = {
  completed: phrases.runs.completed,
  error: phrases.general.error,
  timeout: phrases.runs.timedOut,
  waiting: phrases.runs.waiting,
  cancelled: phrases.runs.cancelled,
  running: phrases.runs.running,
};

const WAIT_NAMES: Record<Wait, string> = {
  login: phrases.runs.waitingForLogin,
  context: phrases.runs.waitingForContext,
  confirmation: phrases.runs.waitingForYes,
  page: phrases.runs.waitingForPage,
};

export const STATE_COLOURS: Record<RunState, string> = {
  completed: 'teal',
  error: 'red',
  timeout: 'red',
  waiting: 'yellow',
  cancelled: 'gray',
  running: 'brand',
};

interface State {
  status: RunState;
  waitingFor?: string;
  outcomeUnknown?: boolean;
}

export const stateName = ({ status, waitingFor }: State) =>
  status === 'waiting' && waitingFor ? WAIT_NAMES[waitingFor as Wait] : STATE_NAMES[status];

export const RunBadge = (state: State) =>
  state.outcomeUnknown ? (
    <Badge miw="max-content" color="yellow">{phrases.runs.outcomeUnknown}</Badge>
  ) : (
    <Badge miw="max-content" color={STATE_COLOURS[state.status]}>{stateName(state)}</Badge>
  );
