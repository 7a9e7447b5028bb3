import type { Card } from '@wakil/contracts';
import type { JsonObject } from '@wakil/json';
import type { Reference } from '@wakil/nodes';
import type { Message } from '../messages/message';
import type { PromptMessage, ToolCall } from '../prompts/prompt';
import type { ChatRef } from './chat-ref';

/** What an assistant's model was told when the visitor last spoke. A provider may have bound its reasoning to this. */
export interface Briefing {
  situation: string;
  /** The visible context that the model has been given, as JSON. */
  visible: string;
  isLoggedIn: boolean;
  hasStandIns: boolean;
  secretCount?: number;
}

/** An assistant node's work so far. */
export interface AssistantWork {
  /** Everything that its model sees, apart from the system prompt. */
  said: PromptMessage[];
  /** The calls of the model's last reply that have no result yet. The first may be waiting. */
  calls: ToolCall[];
  /** The runs and the calls to the model since the visitor last spoke. */
  runs: number;
  steps: number;
  /** How often it has asked the visitor something. */
  questions: number;
  references: Reference[];
  /** The actions whose outcome is unknown since the visitor last spoke. */
  unknown?: string[];
  /** The calls that were refused for a made-up id since the visitor last spoke. */
  ungrounded?: string[];
  /** The name of the argument that was made up last. */
  missing?: string;
  briefing?: Briefing;
}

/** The first node at which a new version says something other than what the visitor was told. */
export interface ChangedPlace {
  at: string;
  /** How many of the questions that were asked come before it. */
  asked: number;
}

/** A secret that the visitor typed. Variables, history and prompts have only its stand-in. */
export interface StoredSecret {
  standIn: string;
  value: string;
  until: number;
  isUsed?: boolean;
  /** No run may have it any more. It stays so that it is hidden if the visitor repeats it. */
  isSpent?: boolean;
  /** The arguments that it was asked for, and that get it although they are not sensitive. */
  askedFor?: string[];
}

/** A card, and its place in the transcript. */
export interface PlacedCard {
  id: string;
  position: number;
  content: Card;
}

/** A run that the conversation has gone on from, and whose outcome is still to come. */
export interface DeferredRun {
  id: string;
  actionId: string;
  agentVersion: number;
  card: PlacedCard;
}

/** Where a conversation stands. It is stored, sealed, at every wait. */
export interface State {
  /** The visitor's name for it, which a turn needs if it logs them out while they have no request open. */
  threadId?: string;
  /** Set for a conversation on LINE or WhatsApp. */
  chat?: ChatRef;
  /** What has been said for that chat since a turn last ended. A turn that breaks off leaves it to the next. */
  unsent?: Message[];
  /** The node that waits. Absent before the flow starts and after it ends. */
  at?: string;
  /** That node is still to be entered, once a person gives the conversation back. */
  isHeldBack?: boolean;
  ended?: boolean;
  /** With the variables as they were when it was asked. */
  lastQuestion?: { id: string; variables: JsonObject };
  /** The waiting node's own count, such as the pages of a list that it has turned. */
  counter?: number;
  /** The labels that were last offered. */
  offered?: string[];
  /** A routed message, and the questions that are still to look for their answers in it. */
  mention?: { text: string; questionIds: string[] };
  /** The questions on the way here, without the loops. */
  asked?: string[];
  /** Before its next write, the flow goes back here, so that the visitor hears what a new version has changed. */
  repeatFrom?: ChangedPlace;
  /** The write that went through since the last question, or may have. */
  lastWrite?: { nodeId: string; name: string; isUnknown: boolean };
  /** The actions that have had an unknown outcome. */
  unknownWrites?: { id: string; name: string }[];
  /** Each is kept for half an hour. */
  secrets?: StoredSecret[];
  /** How many stand-ins there have been. */
  secretCount?: number;
  expectsSecret?: boolean;
  /** The API has answered 401 to a login that lasts until logout. A new one is offered, until the visitor goes on. */
  offersLogin?: boolean;
  /** The last message was one word, typed beside the login form that followed this question. A password may follow. */
  nameTypedAfter?: string;
  variables: JsonObject;
  /** Recent turns for a model, each from a visitor's message to the next. */
  turns: PromptMessage[][];
  /** Of the turns that are no longer among those, the values that may ground an id, a line each. */
  earlierValues?: string;
  /** Digests of the visitor's recent messages, so that one that is sent again is not answered again. */
  messageDigests: string[];
  /** How many messages the transcript has. */
  length: number;
  /** The run that is under way or waits. */
  run?: { id: string; actionId: string };
  /** The card at which the conversation waits. */
  card?: PlacedCard;
  deferredRuns?: DeferredRun[];
  work?: AssistantWork;
  /** In a preview: a digest of the draft, and whether the mock visitor is logged in. */
  preview?: { draft: string; loggedIn: boolean };
}

export const newState = (): State => ({ variables: {}, turns: [], messageDigests: [], length: 0 });

/** Whether the agent will speak of a run unasked. One that has ended as unknown may never be heard of again. */
export const awaitsRun = ({ deferredRuns = [] }: State): boolean =>
  deferredRuns.some(({ card }) => card.content.status === 'waiting');
