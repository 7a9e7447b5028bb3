// What is said in a conversation, in a form that no channel owns.
import type { Card, ErrorCode, StaffFacts } from '@wakil/contracts';
import type { Item, Reference } from '@wakil/nodes';

export interface TextMessage extends StaffFacts {
  kind: 'text';
  id: string;
  from: 'visitor' | 'agent' | 'operator';
  text: string;
  metadata?: {
    /** For a channel that renders Markdown: the same text, with the variables' values escaped. */
    markdown?: string;
    /** Set on Wakil's own word about a failure. */
    errorCode?: ErrorCode;
  };
}

/** A `card` waits for the visitor. Once its wait is over, a `receipt` with the same id takes its place. */
export interface CardMessage {
  kind: 'card' | 'receipt';
  id: string;
  card: Card;
}

export type Message =
  | TextMessage
  | CardMessage
  /** The visitor chooses one by sending its label. */
  | { kind: 'choices'; id: string; labels: string[]; items?: Item[] }
  /** What the text before it drew on. */
  | { kind: 'references'; id: string; items: Reference[] };

export const cardMessage = (id: string, card: Card): CardMessage => ({
  kind: card.status === 'waiting' ? 'card' : 'receipt',
  id,
  card,
});

export const isFromVisitor = (message: Message): message is TextMessage & { from: 'visitor' } =>
  message.kind === 'text' && message.from === 'visitor';
