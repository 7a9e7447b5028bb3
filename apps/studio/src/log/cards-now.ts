import type { Schemas } from '@wakil/client';
import type { Card, ChatMessage } from '@wakil/contracts';
import { stateName } from '../runs/run-badge';

type Run = Schemas['RunData'];

function cardNow(card: Card, run: Run | undefined, now: number): Card {
  if (card.status !== 'waiting') return card;
  if (run && run.status !== 'waiting') {
    const { errorCode, outcomeUnknown, accepted } = run;
    const status = run.status === 'running' ? 'waiting' : run.status;
    return { ...card, status, waitingFor: undefined, errorCode, outcomeUnknown, accepted };
  }
  if (!run && card.expiresAt && Date.parse(card.expiresAt) <= now)
    return { ...card, status: 'timeout', waitingFor: undefined, errorCode: 'expired' };
  const waiting = { ...card, waitingFor: run?.waitingFor ?? card.waitingFor };
  return {
    ...waiting,
    confirmation: card.confirmation && { ...card.confirmation, note: stateName(waiting) },
  };
}

/** A card is stored as it was at the visitor's last turn, and its run may have ended since. */
export const withCardsNow = (messages: ChatMessage[], runs: Run[], now: number): ChatMessage[] =>
  messages.map((message) => {
    if (message.role !== 'activity' || message.activityType !== 'wakil.card') return message;
    const run = runs.find(({ id }) => id === message.content.runId);
    return { ...message, content: cardNow(message.content, run, now) };
  });
