import { Badge } from '@mantine/core';
import { outcomeOfRun, type RunOutcome, type RunState, type Wait } from '@wakil/contracts';
import { phrases } from '../language/language';

export const STATE_NAMES: Record<RunState, string> = {
  completed: phrases.runs.completed,
  error: phrases.general.error,
  timeout: phrases.runs.timedOut,
  waiting: phrases.runs.waiting,
  cancelled: phrases.runs.cancelled,
  running: phrases.runs.running,
};

export const RUN_OUTCOME_NAMES: Record<RunOutcome, string> = {
  completed: phrases.runs.completed,
  accepted: phrases.runs.accepted,
  failed: phrases.runs.failed,
  unknown: phrases.runs.outcomeUnknown,
  refused: phrases.runs.refusedByRule,
  abandoned: phrases.dashboard.abandoned,
  open: phrases.runs.notEnded,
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
  errorCode?: string;
  refusedBy?: string;
  unchecked?: boolean;
  rejectedBy?: string;
}

export const stateName = ({ status, waitingFor }: State) =>
  status === 'waiting' && waitingFor ? WAIT_NAMES[waitingFor as Wait] : STATE_NAMES[status];

export function lookOf(state: State): [colour: string, name: string] {
  const { status, rejectedBy } = state;
  const outcome = outcomeOfRun(state);
  if (status === 'waiting') return [STATE_COLOURS.waiting, stateName(state)];
  if (outcome === 'unknown') return ['yellow', RUN_OUTCOME_NAMES.unknown];
  if (outcome === 'accepted') return ['brand', RUN_OUTCOME_NAMES.accepted];
  if (outcome === 'refused') return ['gray', RUN_OUTCOME_NAMES.refused];
  if (rejectedBy) return ['gray', phrases.runs.rejected];
  if (outcome === 'abandoned' && status !== 'cancelled') return ['gray', phrases.runs.expired];
  return [STATE_COLOURS[status], stateName(state)];
}

/** Only of the last step is it known why it ended as it did. */
export const lookOfStep = (run: State & { timeline: State[] }, index: number) =>
  lookOf(index === run.timeline.length - 1 ? run : (run.timeline[index] ?? run));

export function RunBadge(state: State) {
  const [colour, name] = lookOf(state);
  return (
    <Badge miw="max-content" color={colour}>
      {name}
    </Badge>
  );
}
