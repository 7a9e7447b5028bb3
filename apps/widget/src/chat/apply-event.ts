import type { ChatEvent, ChatMessage } from '@wakil/contracts';

const put = (messages: ChatMessage[], message: ChatMessage) =>
  messages.some(({ id }) => id === message.id)
    ? messages.map((other) => (other.id === message.id ? message : other))
    : [...messages, message];

/** The messages after an event. Those that it leaves alone stay the same objects. */
export function applyEvent(messages: ChatMessage[], event: ChatEvent): ChatMessage[] {
  switch (event.type) {
    case 'MESSAGES_SNAPSHOT':
      return event.messages;
    case 'TEXT_MESSAGE_START':
      return put(messages, { id: event.messageId, role: 'assistant', content: '', metadata: event.metadata });
    case 'TEXT_MESSAGE_CONTENT':
      return messages.map((message) =>
        message.id === event.messageId && message.role !== 'activity'
          ? { ...message, content: message.content + event.delta }
          : message,
      );
    case 'ACTIVITY_SNAPSHOT': {
      const { messageId: id, activityType, content } = event;
      return put(messages, { id, role: 'activity', activityType, content } as ChatMessage);
    }
    default:
      return messages;
  }
}
