import { errandStart, flowOf, stepsOf } from '@wakil/flow';
import type { Turn } from '../turns/turn';

/** Whether an action node has made a write since the last question. An assistant's write has no questions of its own. */
export const followsWrite = ({ state, agent }: Turn): boolean =>
  !!state.lastWrite && stepsOf(flowOf(agent)).get(state.lastWrite.nodeId)?.node.type === 'action';

/** Where to go instead of back into the questions of that write, which would make it again. Undefined ends the flow. */
export const startOfErrand = ({ state, agent }: Turn): string | undefined =>
  errandStart(flowOf(agent), state.asked ?? [], state.lastWrite?.nodeId ?? '');

/** After an unknown outcome, not even the builder's own branch leads back into the errand. */
export function outsideErrand(next: string | undefined, turn: Turn): string | undefined {
  const { asked = [], lastWrite } = turn.state;
  if (!lastWrite?.isUnknown || next === undefined || !asked.includes(next) || !followsWrite(turn))
    return next;
  const start = startOfErrand(turn);
  return start !== undefined && asked.indexOf(next) < asked.indexOf(start) ? next : start;
}
