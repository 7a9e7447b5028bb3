// A visitor never agrees to a write on the words of an older version. They hear the new words, and are asked again.
import { flowOf, isQuestion } from '@wakil/flow';
import type { FlowNode } from '@wakil/nodes';
import type { Turn } from '../current-turn/turn';
import type { ChangedPlace, State } from '../state/state';
import { firstChange } from './first-change';
import { canStandAt, type Change, counterpartOf } from './keep-place';
import { headsForWrite } from './writes-ahead';

/** Notes the earliest change on the visitor's way, whether this version made it or one before that they never saw. */
export function noteChanges(state: State, asked: string[], change: Change): void {
  const { repeatFrom: before } = state;
  const start: ChangedPlace = { at: flowOf(change.now).start, asked: 0 };
  const unseen = before && { ...before, at: counterpartOf(before.at, change) ?? '' };
  // A question comes after the messages that lead to it.
  const rank = ({ at, asked }: ChangedPlace) => asked + (state.asked?.includes(at) ? 0.5 : 0);
  const [earliest] = [firstChange(asked, change), unseen]
    .filter((place) => place !== undefined)
    .sort((one, other) => rank(one) - rank(other));
  state.repeatFrom = earliest && (canStandAt(earliest.at, state.variables, change) ? earliest : start);
}

/** The node is about to be shown. If the change begins there, the visitor will see all of it. */
export function noteShown(state: State, { id }: FlowNode): void {
  if (state.repeatFrom?.at === id) state.repeatFrom = undefined;
}

/** If this node heads for a write and a change is still unseen, takes the flow back to the change and says so. */
export function returnToChange(node: FlowNode, turn: Turn): boolean {
  const { state, agent } = turn;
  // A question may take an early message without being shown, so it is noted only when it is asked.
  if (!isQuestion(node)) noteShown(state, node);
  // From a question that comes before the change, the visitor will reach the change anyway.
  else if (state.asked?.slice(0, state.repeatFrom?.asked).includes(node.id)) state.repeatFrom = undefined;
  if (!state.repeatFrom || !headsForWrite(agent, node, state.asked ?? [])) return false;
  turn.notify('updated');
  state.at = state.repeatFrom.at;
  state.repeatFrom = turn.unread = undefined;
  return true;
}
