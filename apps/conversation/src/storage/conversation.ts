import type { Card, ChatMessage, ConversationChange, ConversationData, Reference } from '@wakil/contracts';
import type { JsonObject } from '@wakil/json';
import type { Said, ToolCall } from '../models/prompt';

/** An assistant node's work so far. */
export interface Work {
  said: Said[];
  /** The calls of the model's last reply that have no result yet. The first may be waiting. */
  calls: ToolCall[];
  runs: number;
  steps: number;
  /** How often it has asked the visitor something. */
  questions: number;
  references: Reference[];
}

export interface Placed<Message extends ChatMessage = ChatMessage> {
  position: number;
  message: Message;
}

/** Where a conversation stands. It is stored, sealed, at every wait. */
export interface State {
  /** The node that waits. Absent before the flow starts and after it ends. */
  at?: string;
  ended?: boolean;
  lastQuestion?: { id: string; variables: JsonObject };
  variables: JsonObject;
  /** Recent turns for a model, each from a visitor's message to the next. */
  turns: Said[][];
  /** Digests of recent messages, so that one that is sent again is not answered again. */
  heard: string[];
  /** How many messages the transcript has. */
  length: number;
  run?: { id: string; actionId: string };
  /** The card that waits, and its place in the transcript. */
  card?: { id: string; position: number; content: Card };
  work?: Work;
  preview?: { draft: string; loggedIn: boolean };
}

export const newState = (): State => ({ variables: {}, turns: [], heard: [], length: 0 });

export interface Conversation {
  id: string;
  agentId: string;
  agentVersion: number;
  sessionId?: string;
  /** Counts the turns that changed the transcript. */
  revision: number;
  state: State;
}

/** What a turn has done since the conversation was last stored. */
export interface Unsaved {
  messages: Map<number, ChatMessage>;
  events: ({ change: ConversationChange } & Partial<ConversationData>)[];
  unanswered?: string;
}
