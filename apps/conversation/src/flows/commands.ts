// What a visitor can type wherever the flow stands. A choice of the builder's with the same words comes first.
import type { Card } from '@wakil/contracts';
import { choiceFor } from '@wakil/nodes';
import { type Command, commandIn } from '@wakil/typed';
import type { Turn } from '../current-turn/turn';
import type { FlowServices } from './flow-services';
import { menuOf } from './menu';
import { askAgain, goTo, stepFlow } from './step-flow';

/** A deferred card counts only where no question could have been meant. */
function cardBefore({ state }: Turn): Card | undefined {
  if (state.card) return state.card.content;
  const deferred = state.deferredRuns?.findLast(
    ({ card }) => card.content.waitingFor === 'confirmation',
  )?.card;
  return deferred?.position === state.length - 2 ? deferred.content : undefined;
}

function commandAt(text: string, card: Card | undefined): Command | undefined {
  const { confirmLabel = '', cancelLabel = '' } = card?.confirmation ?? {};
  const buttons = [
    { label: confirmLabel, command: 'yes' as const },
    { label: cancelLabel, command: 'no' as const },
  ];
  return (card?.confirmation && choiceFor(buttons, text)?.command) ?? commandIn(text);
}

/** As if its Cancel button had been pressed. */
function cancelCard(turn: Turn): void {
  turn.cardInput = {
    kind: 'cardAnswer',
    answer: 'cancel',
    waitId: turn.state.card?.content.interruptId ?? '',
  };
}

async function logOut(turn: Turn, services: FlowServices): Promise<void> {
  const { state } = turn;
  if (!turn.visitor.loggedIn) {
    turn.notify('notLoggedIn');
    return state.at === undefined ? goTo(undefined, turn, services) : askAgain(turn, services);
  }
  if (state.run) {
    cancelCard(turn);
    await services.runs.resume(turn);
  }
  // The visitor was promised word of the decision. The run is not named, since the next visitor may read this.
  const withdraws = state.deferredRuns?.some(({ card }) => card.content.waitingFor === 'approval');
  await services.logout.logOut(turn);
  turn.notify('loggedOut');
  if (withdraws) turn.notify('withdrawnAtLogout');
  return goTo(undefined, turn, services);
}

/** While a person has the conversation, every message is for them. But a messenger has no button for logging out. */
export const logsOutPastPerson = ({ unread, participant, visitor }: Turn): boolean =>
  unread !== undefined && !!participant.chat && visitor.loggedIn && commandIn(unread) === 'logOut';

/** Says whether the visitor's message was a command, and has been carried out. */
export async function obeyCommand(turn: Turn, services: FlowServices): Promise<boolean> {
  const { state, unread, agent } = turn;
  const card = cardBefore(turn);
  const isChoice =
    unread !== undefined &&
    !state.card &&
    choiceFor(
      state.offered?.map((label) => ({ label })),
      unread,
    );
  const command = unread === undefined || isChoice ? undefined : commandAt(unread, card);
  const isAtConfirmation = card?.waitingFor === 'confirmation';
  const cancelsCard = !!state.card && (command === 'cancel' || (command === 'no' && isAtConfirmation));
  // With no flow there is no menu, and the assistant may have asked whether to cancel something.
  const leavesErrand = command === 'cancel' && !!agent.flow && state.at !== undefined && !state.run;
  if (!(command === 'logOut' || (command === 'yes' && isAtConfirmation) || cancelsCard || leavesErrand))
    return false;

  turn.unread = undefined;
  if (command === 'logOut') {
    await logOut(turn, services);
  } else if (command === 'yes') {
    // Only a press is a yes. AG-UI's own client sends a cancel with any message, which this visitor did not mean.
    turn.notify('pressButton', { detail: card?.confirmation?.confirmLabel });
  } else if (cancelsCard) {
    cancelCard(turn);
    await stepFlow(turn, services);
  } else {
    turn.notify('leftErrand');
    await goTo(menuOf(turn), turn, services);
  }
  return true;
}
