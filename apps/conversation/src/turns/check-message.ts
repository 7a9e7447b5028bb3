import { faultAt, Problem } from '@wakil/contracts';
import { because } from '@wakil/phrases';
import type { TurnInput } from '../current-turn/input';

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

/** Every channel's messages pass through here. */
export function checkMessage(input: TurnInput, maxCharacters: number, path?: string): TurnInput {
  if (input.kind === 'start' || !input.message) return input;
  return {
    ...input,
    message: { ...input.message, text: checkText(input.message.text, maxCharacters, path) },
  };
}
