// What a worker reads of a chat. Times are epoch milliseconds, and `inMs` is the wait until something is due.
import type { Content } from '@wakil/messengers';
import type { NewDelivery } from '../../state/conversation';
import type { ChatRow } from '../../storage/chat.entity';
import type { DeliveryStatus } from '../../storage/delivery.entity';

export type PageContent =
  | { kind: 'secret'; text: string; revision: number }
  /** The Cancel button of a secret's page. Its label counts as typed. */
  | { kind: 'secretRefused'; label: string; revision: number }
  | { kind: 'form'; waitId: string; answer: 'done' | 'cancel' };

/** What is sealed in an event's row. */
export interface StoredContent {
  content: Content | PageContent;
  replyToken?: string;
}

export interface Chat extends Pick<
  ChatRow,
  | 'id'
  | 'agentId'
  | 'agentSince'
  | 'type'
  | 'origin'
  | 'sessionId'
  | 'thread'
  | 'wakes'
  | 'wroteAt'
  | 'updatedAt'
> {
  address: string;
  /** Messages have been held, and the visitor has not written since. */
  isClosed: boolean;
}

export interface WaitingArrival extends StoredContent {
  id: string;
  time: number;
  tries: number;
  inMs: number;
  /** Something that its sender wrote afterwards has been heard already. */
  isLate: boolean;
  /** It is the first since messages were held, so its sender had not seen those. */
  reopensWindow: boolean;
}

export interface ReplyToken {
  value: string;
  until: number;
}

export interface OpenDelivery extends NewDelivery {
  id: string;
  key: string;
  status: DeliveryStatus;
  isTemplate: boolean;
  tries: number;
  triedAt: number | null;
  token: ReplyToken | null;
  inMs: number;
}

/** A chat, with the first thing that it has to hear and the first that it has to send. */
export interface Work {
  chat: Chat;
  arrival?: WaitingArrival;
  delivery?: OpenDelivery;
}

/** Half a second after the first miss, and twice as long after each further one. */
export const backoffMs = (tries: number, mostMs: number): number => Math.min(mostMs, 250 * 2 ** tries);
