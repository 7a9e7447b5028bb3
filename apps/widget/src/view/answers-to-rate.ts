import type { ChatMessage } from '@wakil/contracts';

/** One sentence that asks, or that leads into a menu. */
const PROMPT = /^[^.!。！\n]*[?？:：]\s*$/;

const activityOf = (message: ChatMessage | undefined) => message?.role === 'activity' && message.activityType;

/** Of all that follows one message of the visitor's: the text that has sources, else the last that is no menu's. */
function answerIn(reply: ChatMessage[]): ChatMessage | undefined {
  if (reply.some((message) => message.role === 'assistant' && message.metadata?.errorCode)) return undefined;
  const texts = reply.filter((message) => message.role === 'assistant' && !PROMPT.test(message.content));
  const after = (text: ChatMessage) => activityOf(reply[reply.indexOf(text) + 1]);
  return (
    texts.findLast((text) => after(text) === 'wakil.references') ??
    texts.findLast((text) => after(text) !== 'wakil.choices') ??
    texts.at(-1)
  );
}

const isOperators = (message: ChatMessage) => message.role === 'assistant' && !!message.metadata?.byOperator;

/**
 * The ids of the answers that a visitor is offered to rate: one for each thing that they said, and a person's last word.
 * `isUnfinished`: the last reply is still being written.
 */
export function answersToRate(messages: ChatMessage[], isUnfinished: boolean): string[] {
  const replies: ChatMessage[][] = [];
  for (const message of messages)
    if (message.role === 'user') replies.push([]);
    else replies.at(-1)?.push(message);
  if (isUnfinished) replies.pop();
  const isWaiting = (message: ChatMessage) =>
    message.role === 'activity' &&
    message.activityType === 'wakil.card' &&
    message.content.status === 'waiting';
  const answers = replies
    .filter((reply) => !reply.some((message) => isOperators(message) || isWaiting(message)))
    .map(answerIn);
  return [...answers, messages.findLast(isOperators)].flatMap((message) => message?.id ?? []);
}
