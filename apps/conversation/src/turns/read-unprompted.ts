import { HIDDEN } from '@wakil/placeholders';
import type { HandoffInput } from '../current-turn/input';
import type { Turn } from '../current-turn/turn';
import { replaceSecrets } from '../secrets/recognise';
import { noteReceived } from '../state/duplicates';
import { isWithPerson } from '../state/handoff';
import { remember } from '../state/history';
import { moveHandoff } from './operator-rules';

/** Applies an operator's or the timer's input. Says whether the agent has the conversation back because of it. */
export function readUnprompted(turn: Turn, input: HandoffInput): boolean {
  const { conversation, state } = turn;
  const wasWithPerson = isWithPerson(conversation.handoff);
  if (input.kind === 'operatorMessage' && !noteReceived(state, { ...input, id: input.actor + input.id }))
    return false;
  const { handoff, events } = moveHandoff(conversation, input);
  conversation.handoff = handoff;
  turn.unsaved.events.push(...events);
  if (input.kind === 'operatorMessage') {
    turn.messages.relay(input.actor, input.text);
    // The visitor now writes to the person, and not all of that is the secret which a question has asked for.
    state.expectsSecret = undefined;
    // An assistant that goes on afterwards should know what the visitor was told.
    remember(state.turns, { role: 'assistant', text: replaceSecrets(input.text, () => HIDDEN) });
  }
  return wasWithPerson && !isWithPerson(handoff);
}
