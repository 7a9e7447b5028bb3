import type { ConversationChange, ConversationData, ConversationPersonal } from '@wakil/contracts';
import type { JsonObject } from '@wakil/json';
import type { Message } from '../messages/message';
import type { Handoff } from './handoff';
import type { State } from './state';

/** Which conversation it is, and whose. */
export interface ConversationRef {
  id: string;
  agentId: string;
  agentVersion: number;
  sessionId?: string;
  /** Whose it is among the session's visitors. */
  stay: string;
}

export interface Conversation extends ConversationRef {
  /** Counts the turns that changed the transcript or the hand-off. */
  revision: number;
  state: State;
  /** Set while it is in the inbox. */
  handoff?: Handoff;
}

/** A conversation that one turn has to itself, for as long as the lease holds. */
export interface LeasedConversation extends Conversation {
  lease: string;
  /** No request of the visitor's is open for this turn, so they must be told that something has changed. */
  isUnprompted?: boolean;
}

/** What a turn has done since the conversation was last stored. */
export interface Unsaved {
  /** By their places in the transcript. */
  messages: Map<number, Message>;
  events: ({ change: ConversationChange } & Partial<ConversationData & ConversationPersonal>)[];
  /** The visitor's question, while nothing has answered it. */
  unanswered?: string;
  /** For a conversation on LINE or WhatsApp: the requests that carry the turn's messages, and the event that it answers. */
  forChat?: { deliveries: NewDelivery[]; arrivalId?: string };
}

/** One request to a platform. */
export interface NewDelivery {
  messages: JsonObject[];
  /** The start of what was said, for staff to read. */
  text: string;
}
