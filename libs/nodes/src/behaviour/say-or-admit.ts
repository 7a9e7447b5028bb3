import type { Template } from '../definition/fields';
import type { NodeTurn } from '../definition/turn';

/** After a search that found nothing, a text that only shows its hit would be blank. The visitor is told so instead. */
export function sayOrAdmitNoAnswer(text: Template<'said'> | undefined, turn: NodeTurn): void {
  if (text && turn.unanswered && turn.isBlank(text)) turn.notify('noAnswer');
  else turn.say(text);
}
