// Keeps the flow out of the questions of an errand that is over. They would lead to the same write or refusal again.
import { actionCallOf, errandStart, flowOf, nodeIn } from '@wakil/flow';
import type { Turn } from '../current-turn/turn';

/** The action node that wrote since the last question, or was refused. An assistant's write has no questions of its own. */
export function finishedAction({ state: { lastWrite }, agent, refusedAt }: Turn): string | undefined {
  const writer = lastWrite && nodeIn(agent, lastWrite.nodeId);
  return writer && actionCallOf(writer) ? writer.id : refusedAt;
}

/** Where to go instead of that node's questions. Undefined ends the flow. */
export const startOfErrand = (turn: Turn): string | undefined =>
  errandStart(flowOf(turn.agent), turn.state.asked ?? [], finishedAction(turn) ?? '');

/**
 * After an unknown outcome or a refusal, not even the builder's own branch leads back into the errand.
 * It may return to the only question that was asked, which is also the flow's menu.
 */
export function outsideErrand(next: string | undefined, turn: Turn): string | undefined {
  const { asked = [], lastWrite } = turn.state;
  const mustLeave = (lastWrite?.isUnknown || turn.refusedAt) && finishedAction(turn);
  if (!mustLeave || next === undefined || !asked.includes(next) || asked.length === 1) return next;
  const start = startOfErrand(turn);
  return start !== undefined && asked.indexOf(next) < asked.indexOf(start) ? next : start;
}
