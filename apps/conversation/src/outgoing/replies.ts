// What a turn has said, as a messenger should show it. A messenger cannot change a message once it is sent.
import type { Card } from '@wakil/contracts';
import { hasForm, isNews, type Reply } from '@wakil/messengers';
import type { Message } from '../messages/message';
import type { State } from '../state/state';
import { choiceKey } from './choice-key';

export function repliesOf(messages: Message[], state: State, linkTo: (card: Card) => string): Reply[] {
  return messages.flatMap((message, index): Reply | [] => {
    switch (message.kind) {
      case 'text':
        return {
          kind: 'text',
          markdown: message.metadata?.markdown ?? message.text,
          byOperator: message.from === 'operator',
        };
      case 'choices':
        return {
          kind: 'choices',
          options: message.labels.map((label, place) => ({
            label,
            key: choiceKey(state, label),
            item: message.items?.[place],
          })),
        };
      case 'references':
        return { kind: 'references', items: message.items };
      case 'card':
      case 'receipt': {
        const { card } = message;
        const later = messages.slice(index + 1).flatMap((other) => ('card' in other ? other.card : []));
        if (!isNews(card, later)) return [];
        return { kind: 'card', card, link: hasForm(card) ? linkTo(card) : undefined };
      }
    }
  });
}
