import { faultAt, Problem } from '@wakil/contracts';
import { because } from '@wakil/phrases';
import type { TurnInput } from '../current-turn/input';

/** The input with its message tidied, or a refusal at `path`. Every channel's messages pass through here. */
export function checkMessage(input: TurnInput, maxCharacters: number, path = 'text'): TurnInput {
  if (input.kind === 'start' || !input.message) return input;
  const text = input.message.text.toWellFormed().trim();
  if (!text) throw Problem.of('invalid_request', [faultAt(path, because('value.empty'))]);
  if (text.length > maxCharacters && Array.from(text).length > maxCharacters)
    throw Problem.of('request_too_large', [
      faultAt(path, because('conversation.message_too_long', { max: maxCharacters })),
    ]);
  return { ...input, message: { ...input.message, text } };
}
