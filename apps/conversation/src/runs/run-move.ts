import { type Card, PageReport, Problem, readShape, type RunMove } from '@wakil/contracts';
import { because } from '@wakil/phrases';
import type { CardAnswer, PageResult } from '../current-turn/input';

/** What a turn's input asks of the run that waits. Only a plain yes to the card that is shown confirms it. */
export function moveFor(
  card: Card | undefined,
  input: CardAnswer | PageResult | undefined,
  hasMessage: boolean,
): RunMove {
  const answer = input?.kind === 'cardAnswer' ? input.answer : undefined;
  if (answer === 'cancel' || answer === 'no') return { move: 'cancel' };
  if (card?.waitingFor === 'confirmation' && answer === 'yes')
    return { move: 'confirm', revision: Number(card.interruptId?.split('.')[1]) };
  if (card?.waitingFor === 'page' && answer === 'yes')
    throw new Problem('invalid_request', because('conversation.card_waits_for_page'));
  if (card?.waitingFor === 'page' && input?.kind === 'pageResult')
    return { move: 'report', report: readShape(PageReport, input.report) };
  return { move: hasMessage ? 'cancel' : 'follow' };
}
