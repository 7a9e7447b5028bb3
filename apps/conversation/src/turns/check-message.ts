import { faultAt, Problem } from '@wakil/contracts';
import { because } from '@wakil/phrases';
import type { TurnInput } from '../current-turn/input';
import type { Conversation } from '../state/conversation';
import { isWithPerson } from '../state/handoff';

/** A message's text, tidied, or a refusal at `path`. */
export function checkText(given: string, maxCharacters: number, path = 'text'): string {
  const text = given.toWellFormed().trim();
  if (!text) throw Problem.of('invalid_request', [faultAt(path, because('value.empty'))]);
  if (text.length > maxCharacters && Array.from(text).length > maxCharacters)
    throw Problem.of('request_too_large', [
      faultAt(path, because('conversation.message_too_long', { max: maxCharacters })),
    ]);
  return text;
}

/** Whether the input is a message that would cancel a card which its writer has not seen. */
export function overtakesCard(input: TurnInput, { state, handoff }: Conversation): boolean {
  if (input.kind !== 'message' || input.message.seenWaitId === undefined || isWithPerson(handoff))
    return false;
  const waitId = state.card?.content.interruptId;
  return waitId !== undefined && waitId !== input.message.seenWaitId;
}

/** Every channel's messages pass through here. */
export function checkMessage(input: TurnInput, maxCharacters: number, path?: string): TurnInput {
  if (!('message' in input) || !input.message) return input;
  return {
    ...input,
    message: { ...input.message, text: checkText(input.message.text, maxCharacters, path) },
  };
}
