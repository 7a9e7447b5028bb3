// From AG-UI's RunAgentInput to the input of a turn.
import {
  faultAt,
  PreviewSetting,
  Problem,
  readShape,
  type Resume,
  type RunAgentInput,
  under,
} from '@wakil/contracts';
import { isJsonObject, type Json } from '@wakil/json';
import { randomUUID } from 'node:crypto';
import { because } from '@wakil/phrases';
import type { TurnInput, VisitorMessage } from '../../current-turn/input';

const partText = (part: Json) => (isJsonObject(part) && part.type === 'text' ? part.text : undefined);

export const messagePathOf = ({ messages = [] }: RunAgentInput): string =>
  `messages[${messages.length - 1}].content`;

/** Clients send their whole history. Only its last message can be new, and Wakil believes none of the others. */
export function visitorMessageOf(given: RunAgentInput): VisitorMessage | undefined {
  const { messages = [], state, forwardedProps } = given;
  const last = messages.at(-1);
  if (last?.role !== 'user') return undefined;
  const parts = Array.isArray(last.content) ? last.content.map(partText) : [last.content];
  if (!parts.every((part) => typeof part === 'string'))
    throw Problem.of('invalid_request', [
      faultAt(messagePathOf(given), because('conversation.message_not_text')),
    ]);
  const text = parts.join('\n');
  const id = typeof last.id === 'string' && last.id && last.id.length <= 200 ? last.id : randomUUID();
  const { seenInterruptId: seen, forPerson } = isJsonObject(forwardedProps) ? forwardedProps : {};
  const seenWaitId = typeof seen === 'string' || seen === null ? seen : undefined;
  // What the client masked as it was typed stays a secret, even if the conversation has since moved on.
  const isSecret = isJsonObject(state) && state.expectsSecret === true;
  return { id, text, isSecret, isForPerson: forPerson === true, seenWaitId };
}

export function turnInputOf(message: VisitorMessage | undefined, resume: Resume | undefined): TurnInput {
  if (!resume) return message ? { kind: 'message', message } : { kind: 'start' };
  const forCard = { waitId: resume.interruptId, message };
  const payload = isJsonObject(resume.payload) ? resume.payload : {};
  if (resume.status === 'cancelled') return { kind: 'cardAnswer', answer: 'cancel', ...forCard };
  if (typeof payload.approved === 'boolean')
    return { kind: 'cardAnswer', answer: payload.approved ? 'yes' : 'no', ...forCard };
  if (Object.keys(payload).length) return { kind: 'pageResult', report: payload, ...forCard };
  return { kind: 'cardAnswer', answer: 'done', ...forCard };
}

export function previewSettingOf({ forwardedProps }: RunAgentInput): PreviewSetting {
  try {
    return readShape(PreviewSetting, forwardedProps ?? {});
  } catch (error) {
    throw error instanceof Problem ? Problem.of(error.code, under('forwardedProps', error.faults)) : error;
  }
}
