import { type Card, PageReport, readShape, type Resume, type RunMove } from '@wakil/contracts';
import { isJsonObject } from '@wakil/json';

/** What a turn's input asks of the run that waits. Only a plain yes to the card that is shown confirms it. */
export function moveFor(card: Card | undefined, resume: Resume | undefined, hasMessage: boolean): RunMove {
  const { status, payload } = resume ?? {};
  const answer = isJsonObject(payload) ? payload : {};
  if (status === 'cancelled' || answer.approved === false) return { move: 'cancel' };
  if (card?.waitingFor === 'confirmation' && answer.approved === true)
    return { move: 'confirm', revision: Number(card.interruptId?.split('.')[1]) };
  if (card?.waitingFor === 'page' && Object.keys(answer).length)
    return { move: 'report', report: readShape(PageReport, answer) };
  return { move: hasMessage ? 'cancel' : 'follow' };
}
