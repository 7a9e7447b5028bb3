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
  approval: phrases.runs.waitingForApproval,
  result: phrases.runs.waitingForResult,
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
  accepted?: boolean;
  refusedBy?: string;
  rejectedBy?: string;
}

export const stateName = ({ status, waitingFor }: State) =>
  status === 'waiting' && waitingFor ? WAIT_NAMES[waitingFor as Wait] : STATE_NAMES[status];

function lookOf(state: State): [colour: string, name: string] {
  const { status, outcomeUnknown, accepted, refusedBy } = state;
  if (status === 'waiting') return [STATE_COLOURS.waiting, stateName(state)];
  if (outcomeUnknown) return ['yellow', phrases.runs.outcomeUnknown];
  if (accepted) return ['brand', phrases.runs.accepted];
  if (refusedBy) return ['gray', phrases.runs.refusedByRule];
  return state.rejectedBy ? ['gray', phrases.runs.rejected] : [STATE_COLOURS[status], stateName(state)];
}

export function RunBadge(state: State) {
  const [colour, name] = lookOf(state);
  return (
    <Badge miw="max-content" color={colour}>
      {name}
    </Badge>
  );
}
