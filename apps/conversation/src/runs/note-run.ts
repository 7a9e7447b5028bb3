// What a run's new status means for the turn.
import { cardOf, changesSomething } from '@wakil/agent-calls';
import { type Card, loginsExpire } from '@wakil/contracts';
import type { Turn } from '../current-turn/turn';
import type { PlacedCard } from '../state/state';
import { holdsConversation, isDeferred, isOpen, type RunReport } from './run-report';

const MAX_UNKNOWN = 10;

/** Remembers how a write ended, so that nothing said later reads as if it had failed. `shown` is its last card. */
function noteWrite(turn: Turn, { run, target }: RunReport, shown: Card | undefined): void {
  const { state } = turn;
  const { id, name } = target.action;
  if (isDeferred(run)) {
    state.lastWrite = { nodeId: state.at ?? '', name, isUnknown: true };
  } else if (run.outcomeUnknown) {
    const others = (state.unknownWrites ?? []).filter((write) => write.id !== id);
    state.unknownWrites = [...others, { id, name }].slice(-MAX_UNKNOWN);
    state.lastWrite = { nodeId: state.at ?? '', name, isUnknown: true };
    turn.notify('outcomeUnknown', { errorCode: run.error?.code });
  } else if (run.status === 'completed') {
    if (!state.lastWrite?.isUnknown) state.lastWrite = { nodeId: state.at ?? '', name, isUnknown: false };
  } else if (shown?.confirmation?.warning) {
    turn.notify('earlierUnknown');
  }
}

/** Keeps the run's card in mind, for when the run moves on. Of those that have ended, only the latest are kept. */
function defer({ state, conversation }: Turn, { run, target }: RunReport, card: PlacedCard): void {
  const all = [
    ...(state.deferredRuns ?? []),
    { id: run.id, actionId: target.action.id, agentVersion: conversation.agentVersion, card },
  ];
  const forgotten = all.filter((one) => one.card.content.status !== 'waiting').slice(0, -MAX_UNKNOWN);
  state.deferredRuns = all.filter((one) => !forgotten.includes(one));
}

/** Brings the run's card and the conversation's state up to date. */
export function noteRun(turn: Turn, report: RunReport): void {
  const { state } = turn;
  const { run, target } = report;
  const { status, waitingFor, result, error, refusedBy } = run;
  const shown = state.card?.content;
  turn.mayHaveLostLogin ||= !!target.action.private && (waitingFor === 'login' || !!error);
  turn.debug({ kind: 'result', actionId: target.action.id, status, waitingFor, result, error, refusedBy });
  const needsReceipt = changesSomething(target) && !refusedBy && (run.revision > 0 || run.outcomeUnknown);
  if (status === 'waiting' || shown || needsReceipt) {
    const card = turn.messages.showCard(cardOf(run, target));
    if (run.revision && isOpen(run) && !holdsConversation(run)) defer(turn, report, card);
  }
  // A question that a search could not answer has led to an action after all.
  if (target.action.type !== 'knowledge' && status !== 'error') turn.unsaved.unanswered = undefined;
  if (holdsConversation(run)) return;
  state.run = undefined;
  if (target.action.private && !loginsExpire(turn.agent.context))
    state.offersLogin = (status === 'error' && run.httpStatus === 401) || undefined;
  if (changesSomething(target)) noteWrite(turn, report, shown);
}
