// A ChatMessage is a message in its released format, in which it is stored and in which the API gives transcripts.
import type { Activity, ChatMessage } from '@wakil/contracts';
import { cardMessage, type Message, type TextMessage } from './message';

export function toActivity(message: Exclude<Message, TextMessage>): Activity {
  const activity = { id: message.id, role: 'activity' } as const;
  switch (message.kind) {
    case 'choices':
      return {
        ...activity,
        activityType: 'wakil.choices',
        content: { labels: message.labels, items: message.items },
      };
    case 'references':
      return { ...activity, activityType: 'wakil.references', content: { items: message.items } };
    case 'card':
    case 'receipt':
      return { ...activity, activityType: 'wakil.card', content: message.card };
  }
}

export function toChatMessage(message: Message): ChatMessage {
  if (message.kind !== 'text') return toActivity(message);
  const { id, from, text, metadata } = message;
  if (from === 'operator') return { id, role: 'assistant', content: text, metadata: { byOperator: true } };
  return { id, role: from === 'visitor' ? 'user' : 'assistant', content: text, metadata };
}

/** As it is stored, and as staff read it. */
export function forStaff(message: Message): ChatMessage {
  if (message.kind !== 'text') return toActivity(message);
  const { author, time, forOperator } = message;
  return { ...toChatMessage(message), ...{ author, time, forOperator } };
}

export function fromChatMessage(message: ChatMessage): Message {
  const { id } = message;
  if (message.role !== 'activity') {
    const { role, content, metadata, author, time, forOperator } = message;
    if (metadata?.byOperator) return { kind: 'text', id, from: 'operator', author, text: content };
    return {
      kind: 'text',
      id,
      from: role === 'user' ? 'visitor' : 'agent',
      text: content,
      metadata,
      time,
      forOperator,
    };
  }
  switch (message.activityType) {
    case 'wakil.choices':
      return { kind: 'choices', id, ...message.content };
    case 'wakil.references':
      return { kind: 'references', id, items: message.content.items };
    case 'wakil.card':
      return cardMessage(id, message.content);
  }
}
