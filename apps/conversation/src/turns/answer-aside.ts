import type { Aside } from '../current-turn/input';
import type { Turn } from '../current-turn/turn';
import type { FlowServices } from '../flows/flow-services';
import { askAgain, stepFlow } from '../flows/step-flow';
import { isWithPerson } from '../state/handoff';
import { receiveMessage } from './receive-message';

/** Says the aside's notice. The flow does not move, except that one which has not started starts. */
export async function answerAside(turn: Turn, aside: Aside, services: FlowServices): Promise<void> {
  const { state, conversation, visitor } = turn;
  if (aside.said) receiveMessage(turn, aside.said);
  turn.unread = undefined;
  if (aside.notice) turn.notify(aside.notice);
  if (aside.notice === 'loggedIn') state.offersLogin = undefined;
  if (isWithPerson(conversation.handoff) || visitor.isLocked) return;
  if (state.at === undefined) await stepFlow(turn, services);
  else if (aside.asksAgain) await askAgain(turn, services);
}
