// Going back into an errand's questions would make its write again, or meet the same refusal again.
import { errandStart, flowOf, stepsOf } from '@wakil/flow';
import type { Turn } from '../turns/turn';

/** The action node that wrote since the last question, or was refused. An assistant's write has no questions of its own. */
export function finishedAction({ state: { lastWrite }, agent, refusedAt }: Turn): string | undefined {
  const isNode = lastWrite && stepsOf(flowOf(agent)).get(lastWrite.nodeId)?.node.type === 'action';
  return isNode ? lastWrite.nodeId : refusedAt;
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
