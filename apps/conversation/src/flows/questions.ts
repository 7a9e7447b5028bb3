// What holds for every node that is a question, whatever its type.
import { answersOf, belongsToErrand, flowOf } from '@wakil/flow';
import type { FlowNode } from '@wakil/nodes';
import type { Turn } from '../current-turn/turn';
import { hideAnswer } from '../secrets/screen-message';
import { secretPlacesOf } from '../secrets/secret-places';
import { noteShown } from '../versions/repeat-changes';
import { answersBoth, isChoiceAt, purposesOf } from '../versions/same-question';
import { menuOf } from './menu';

/** Whether the visitor types a secret here, and does not only choose. */
export const asksForSecret = (node: FlowNode, { agent }: Turn): boolean =>
  secretPlacesOf(agent).questions.has(node.id) && !!answersOf(node)?.other;

/** A message that came before the question is its answer, if the question can take it. */
function takesEarlyMessage(node: FlowNode, turn: Turn, text: string): boolean {
  const { agent, askedBefore, state } = turn;
  if (askedBefore && !answersBoth(text, askedBefore, { agent, node })) {
    turn.notify('updated');
    return false;
  }
  // What was typed at a card may be a secret or a remark. On the next card, nobody would see a remark behind the mask.
  if (state.asked?.length && !askedBefore && asksForSecret(node, turn) && !isChoiceAt(node, text)) {
    hideAnswer(turn, text);
    return false;
  }
  // After an unknown outcome, a message that slipped into the same errand could make the write again.
  if (state.lastWrite?.isUnknown && belongsToErrand(flowOf(agent), node.id, state.lastWrite.nodeId))
    return false;
  // Whatever was written after the end, such as "thanks", was no answer to a question that had not been asked.
  if (turn.hasRestarted && purposesOf({ agent, node }).some((purpose) => purpose !== 'request'))
    return isChoiceAt(node, text);
  return !!answersOf(node)?.other || isChoiceAt(node, text);
}

/** Makes this the question that the flow goes back to. Says whether it is answered already, and need not be asked. */
export function arriveAtQuestion(node: FlowNode, turn: Turn): boolean {
  const { state, unread } = turn;
  const { asked = [] } = state;
  const isAnswered = unread !== undefined && takesEarlyMessage(node, turn, unread);
  state.lastQuestion = { id: node.id, variables: { ...state.variables } };
  state.asked = asked.includes(node.id) ? asked.slice(0, asked.indexOf(node.id) + 1) : [...asked, node.id];
  state.lastWrite = turn.refusedAt = undefined;
  if (node.id === menuOf(turn)) state.mention = undefined;
  if (!isAnswered) noteShown(state, node);
  // The visitor has answered words that they never saw, and must see them before a write.
  else if (turn.hasLostPlace) state.repeatFrom ??= { at: node.id, asked: state.asked.length - 1 };
  return isAnswered;
}
