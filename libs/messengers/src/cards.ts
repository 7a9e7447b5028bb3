import type { Card } from '@wakil/contracts';

export const hasForm = ({ waitingFor }: Card): boolean => waitingFor === 'login' || waitingFor === 'context';

/** Whether a card is worth a message of its own, where the widget would only change one that is there. */
export function isNews({ runId, status, isWrite }: Card, laterInTurn: Card[]): boolean {
  if (runId && laterInTurn.some((card) => card.runId === runId)) return false;
  return isWrite || status !== 'completed';
}

/** A run that still waits for its result has a new revision, and nothing new to show. */
export const repeats = (card: Card, before: Card): boolean =>
  card.waitingFor === 'result' && before.waitingFor === 'result';
