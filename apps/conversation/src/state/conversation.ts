import type { ConversationChange, ConversationData } from '@wakil/contracts';
import type { Message } from '../messages/message';
import type { State } from './state';

export interface Conversation {
  id: string;
  agentId: string;
  agentVersion: number;
  sessionId?: string;
  /** Counts the turns that changed the transcript. */
  revision: number;
  state: State;
}

/** A conversation that one turn has to itself, for as long as the lease holds. */
export interface LeasedConversation extends Conversation {
  lease: string;
}

/** What a turn has done since the conversation was last stored. */
export interface Unsaved {
  /** By their places in the transcript. */
  messages: Map<number, Message>;
  events: ({ change: ConversationChange; detail?: string } & Partial<ConversationData>)[];
  /** The visitor's question, while nothing has answered it. */
  unanswered?: string;
}
