// What a turn has said, as a messenger should show it. A messenger cannot change a message once it is sent.
import type { Card } from '@wakil/contracts';
import type { Reply } from '@wakil/messengers';
import type { Message } from '../messages/message';
import type { State } from '../state/state';
import { choiceKey } from './choice-key';

const SHOWN_CHARACTERS = 200;

export const hasForm = ({ waitingFor }: Card): boolean => waitingFor === 'login' || waitingFor === 'context';

/** Whether a card is worth a message of its own, where the widget would only change one that is there. */
function isNews({ runId, status, isWrite }: Card, later: Message[]): boolean {
  if (runId && later.some((message) => 'card' in message && message.card.runId === runId)) return false;
  return isWrite || status !== 'completed';
}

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
        if (!isNews(card, messages.slice(index + 1))) return [];
        return { kind: 'card', card, link: hasForm(card) ? linkTo(card) : undefined };
      }
    }
  });
}

/** For the list of what could not be delivered. */
export const summaryOf = (messages: Message[]): string =>
  messages
    .flatMap((message) =>
      message.kind === 'text' ? message.text : 'card' in message ? message.card.name : [],
    )
    .join('\n')
    .slice(0, SHOWN_CHARACTERS)
    .toWellFormed();
