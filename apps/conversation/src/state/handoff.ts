// A conversation's place in the inbox. It is kept in the row's own columns, so that the inbox and its timer can find it.
import type { HandoffStatus, HandoffView } from '@wakil/contracts';

export interface Handoff {
  since: Date;
  /** Who has taken it, as the log names them. */
  operator?: string;
  /** When the agent goes on, unless a person has come or answered by then. */
  waitUntil?: Date;
}

/** An operator who has taken a conversation, and leaves the visitor waiting for this long, has lost it. */
const OPERATOR_SECONDS = 30 * 60;

export const inSeconds = (seconds: number): Date => new Date(Date.now() + seconds * 1000);

export const operatorDeadline = (): Date => inSeconds(OPERATOR_SECONDS);

export const statusOf = ({ operator, waitUntil }: Handoff): HandoffStatus =>
  operator ? 'taken' : waitUntil ? 'waiting' : 'missed';

/** Whether the visitor's messages are for a person, so that the agent keeps quiet. */
export const isWithPerson = (handoff: Handoff | undefined): boolean =>
  !!handoff && statusOf(handoff) !== 'missed';

export const viewOf = (handoff: Handoff): HandoffView => ({
  status: statusOf(handoff),
  since: handoff.since,
  operator: handoff.operator,
});
