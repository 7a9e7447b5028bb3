import type { Card, ChatMessage, ConversationChange, ConversationData, Reference } from '@wakil/contracts';
import type { JsonObject } from '@wakil/json';
import type { Said, ToolCall } from '../models/prompt';
import type { HeldSecret } from '../secrets/stand-ins';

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
  /** The actions whose outcome is unknown since the visitor last spoke. */
  unknown?: string[];
}

export interface Placed<Message extends ChatMessage = ChatMessage> {
  position: number;
  message: Message;
}

/** The node from which a new version's words differ from those that were said, and how many questions come before it. */
export interface Retell {
  at: string;
  asked: number;
}

/** Where a conversation stands. It is stored, sealed, at every wait. */
export interface State {
  /** The node that waits. Absent before the flow starts and after it ends. */
  at?: string;
  ended?: boolean;
  lastQuestion?: { id: string; variables: JsonObject };
  /** The questions on the way here, without the loops. */
  asked?: string[];
  retell?: Retell;
  /** The write that went through since the last question, or may have. */
  lastWrite?: { nodeId: string; name: string; isUnknown: boolean };
  /** The actions that have had an unknown outcome. */
  unknownWrites?: { id: string; name: string }[];
  /** The values behind stand-ins, for half an hour. */
  secrets?: HeldSecret[];
  /** How many stand-ins there have been. */
  secretCount?: number;
  expectsSecret?: boolean;
  /** The last message was one word, typed beside the login form that followed this question. */
  nameTypedAfter?: string;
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
  /** A message is stored otherwise than the client shows it. */
  isMasked?: boolean;
}
