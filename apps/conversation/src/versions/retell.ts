// No write rests on words of an older version: the visitor hears the new ones first, and is asked again.
import type { FlowNode } from '@wakil/contracts';
import { flowOf } from '@wakil/flow';
import type { Retell } from '../storage/conversation';
import { noticeIn } from '../turns/notices';
import type { Turn } from '../turns/turn';
import { firstChange } from './first-change';
import { canStandAt, type Change, counterpartOf } from './keep-place';
import { headsForWrite } from './writes-ahead';

/** Notes the earliest change on the visitor's way, by this version or by one that they have not yet heard. */
export function noteChanges({ state }: Turn, asked: string[], change: Change): void {
  const start: Retell = { at: flowOf(change.now).start, asked: 0 };
  const unheard = state.retell && { ...state.retell, at: counterpartOf(state.retell.at, change) ?? '' };
  // A question comes after the messages that lead to it.
  const rank = ({ at, asked }: Retell) => asked + (state.asked?.includes(at) ? 0.5 : 0);
  const [earliest] = [firstChange(asked, change), unheard]
    .filter((retell) => retell !== undefined)
    .sort((one, other) => rank(one) - rank(other));
  state.retell = earliest && (canStandAt(earliest.at, state.variables, change) ? earliest : start);
}

/** The visitor is about to hear this node, and from there on all that is new. */
export function noteTold({ state }: Turn, { id }: FlowNode): void {
  if (state.retell?.at === id) state.retell = undefined;
}

/** Takes the flow back to the change, if this node heads for a write. */
export function retellBefore(node: FlowNode, turn: Turn): boolean {
  const { state, agent, voice } = turn;
  // A question may take a message without being said. One that comes before the change leaves the change behind.
  if (node.type !== 'question') noteTold(turn, node);
  else if (state.asked?.slice(0, state.retell?.asked).includes(node.id)) state.retell = undefined;
  if (!state.retell || !headsForWrite(agent, node, state.asked ?? [])) return false;
  voice.say(noticeIn(agent.language, 'updated'));
  state.at = state.retell.at;
  state.retell = turn.unread = undefined;
  return true;
}
