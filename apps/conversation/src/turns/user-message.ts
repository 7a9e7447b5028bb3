import { Problem, type RunAgentInput, type VisitorView } from '@wakil/contracts';
import { isJsonObject, type Json } from '@wakil/json';
import { randomUUID } from 'node:crypto';
import { looksLikeCredentials } from '../secrets/recognise';

export interface UserMessage {
  id: string;
  text: string;
  /** All of it is a secret, whatever the conversation now waits for. */
  isSecret?: boolean;
}

const partText = (part: Json) => (isJsonObject(part) && part.type === 'text' ? part.text : undefined);

/** Clients send their whole history. Only its last message can be new, and Wakil believes none of the rest. */
export function userMessageOf(
  { messages = [], state }: RunAgentInput,
  maxCharacters: number,
  { isLocked }: VisitorView,
): UserMessage | undefined {
  const last = messages.at(-1);
  if (last?.role !== 'user') return undefined;
  const refuse = (message: string, code: Problem['code'] = 'invalid_request') =>
    Problem.of(code, [{ path: `messages[${messages.length - 1}].content`, message }]);
  const parts = Array.isArray(last.content) ? last.content.map(partText) : [last.content];
  if (!parts.every((part) => typeof part === 'string')) throw refuse('must be text; Wakil takes no files');
  const text = parts.join('\n').toWellFormed().trim();
  if (!text) throw refuse('must not be empty');
  if (text.length > maxCharacters && Array.from(text).length > maxCharacters)
    throw refuse(
      `may have at most ${maxCharacters} characters (WAKIL_MAX_MESSAGE_LENGTH)`,
      'request_too_large',
    );
  const id = typeof last.id === 'string' && last.id && last.id.length <= 200 ? last.id : randomUUID();
  // The question may have moved on since the client masked the typing. A locked session's form is left behind too.
  const isSecret =
    (isJsonObject(state) && state.expectsSecret === true) || (isLocked && looksLikeCredentials(text));
  return { id, text, isSecret };
}
