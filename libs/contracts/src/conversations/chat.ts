// What a visitor's client sends and gets. The envelopes are AG-UI's.
import type { Json, JsonObject } from '@wakil/json';
import type { Item, Reference } from '@wakil/nodes';
import { Arg } from '../calls/arg';
import { type Language, LANGUAGES } from '../language';
import type { ErrorCode } from '../problems/error-codes';
import type { QuoteRow, RunStatus, Wait } from '../runs/runs';
import { AnyObject, AnyValue, Choice, Flag, Nested, Text, Whole } from '../shapes/fields';
import { AgentPath } from '../shapes/paths';

export class ThreadPath extends AgentPath {
  @Text({ min: 1, max: 200 }) threadId!: string;
}

export class Resume {
  static readonly reported = ['metadata'];

  @Text({ max: 200 }) interruptId!: string;
  @Choice(['resolved', 'cancelled']) status!: 'resolved' | 'cancelled';
  @AnyValue({ optional: true, description: '{approved} for a confirmation; a PageReport for a page action' })
  payload?: Json;
}

export class RunAgentInput {
  // The agent alone decides which tools and which context a model gets.
  static readonly reported = ['protocolVersion', 'parentRunId', 'tools', 'context'];

  @Text({ min: 1, max: 200, description: 'Names the conversation within the session' }) threadId!: string;
  @Text({ optional: true, max: 200 }) runId?: string;
  @AnyObject({ optional: true, list: true, description: "Only the last is read, and only if it is a user's" })
  messages?: JsonObject[];
  @AnyValue({ optional: true, description: 'The last ChatState. If it is behind, a snapshot comes first' })
  state?: Json;
  @Nested(() => Resume, { optional: true, list: { max: 20 } }) resume?: Resume[];
  @AnyValue({
    optional: true,
    description:
      '{seenInterruptId}: the only card that a message may cancel, or null. {forPerson}: it was written during a hand-off. In a preview, its PreviewSetting',
  })
  forwardedProps?: Json;
}

/** A run that waits or changes something, or a flow's login. It is drawn from the run's record alone. */
export interface Card {
  /** Absent for a flow's login. */
  runId?: string;
  name: string;
  status: RunStatus;
  waitingFor?: Wait;
  /** While it waits: what a resume names. */
  interruptId?: string;
  expiresAt?: string;
  confirmation?: {
    title: string;
    confirmLabel: string;
    cancelLabel: string;
    warning?: string;
    note?: string;
  };
  /** The builder's rows, and the arguments as text, with every digit and with sensitive ones masked. */
  lines: QuoteRow[];
  form?: Arg[];
  /** Once it has ended, the card is the receipt for a change. */
  isWrite: boolean;
  errorCode?: ErrorCode;
  outcomeUnknown?: boolean;
  /** The API has taken it, and has not said that it is done. */
  accepted?: boolean;
  /** The chat has gone on without it. It is no interrupt and no message cancels it, but a resume still answers it. */
  deferred?: boolean;
}

/** What only staff are given of a message. */
export interface StaffFacts {
  /** The operator who wrote it, as the log names them. */
  author?: string;
  /** When a visitor's message came. */
  time?: string;
  /** The visitor wrote it while a person had the conversation. */
  forOperator?: true;
}

export interface TextMessage extends StaffFacts {
  id: string;
  role: 'user' | 'assistant';
  content: string;
  metadata?: {
    /** To render in place of `content`: the same, with the variables' values escaped. */
    markdown?: string;
    /** Wakil's own word on a failure. */
    errorCode?: ErrorCode;
    /** A person wrote it, and not the agent. */
    byOperator?: true;
  };
}

export interface Activities {
  'wakil.card': Card;
  /** To choose one, send its label as a user message. The first of them may also be `items`, which are more than a button. */
  'wakil.choices': { labels: string[]; items?: Item[] };
  /** What the message before it drew on. */
  'wakil.references': { items: Reference[] };
}

export type Activity = {
  [Type in keyof Activities]: { id: string; role: 'activity'; activityType: Type; content: Activities[Type] };
}[keyof Activities];

export type ChatMessage = TextMessage | Activity;

/** `waiting` for a person, `taken` by one, or `missed`: nobody came in time, so the agent speaks again, but one still may. */
export const HANDOFF_STATUSES = ['waiting', 'taken', 'missed'] as const;
export type HandoffStatus = (typeof HANDOFF_STATUSES)[number];

export class ChatState {
  @Text({ optional: true, description: "The transcript's id. Absent until the conversation starts" })
  conversationId?: string;
  @Whole() revision!: number;
  @Flag() loggedIn!: boolean;
  @Flag({ description: 'The flow has ended. Another message starts it again' }) ended!: boolean;
  @Flag({ optional: true, description: 'The question that waits asks for a secret. Mask what is typed' })
  expectsSecret?: boolean;
  @Choice(HANDOFF_STATUSES, { optional: true, description: 'Set while the conversation is in the inbox' })
  handoff?: HandoffStatus;
  @Nested(() => Arg, {
    optional: true,
    list: true,
    description:
      'The API has rejected a login that lasts until logout. Offer this form, and resume with any id after it',
  })
  loginForm?: Arg[];
  @Flag({ optional: true, description: 'A run is still open, and the agent will say how it ends' })
  awaitsRun?: boolean;
}

export const VERDICTS = ['good', 'bad'] as const;

export class Rating {
  @Text({ min: 1, max: 200, description: "The id of the agent's or an operator's message" })
  messageId!: string;
  @Choice(VERDICTS) verdict!: (typeof VERDICTS)[number];
  @Text({ optional: true, min: 1, max: 2000 }) remark?: string;
}

/** The value of a `wakil.changed` event. It holds no content: read the thread if this is not what you have. */
export type ThreadChange = Pick<ChatState, 'conversationId' | 'revision'>;

export class Thread {
  @Text() agentName!: string;
  @Choice(LANGUAGES) language!: Language;
  @AnyObject({ list: true, description: 'The last 200, as AG-UI messages' }) messages!: ChatMessage[];
  @Nested(() => ChatState) state!: ChatState;
  @Flag({ description: 'A turn is under way. An input with no messages waits for it' }) busy!: boolean;
  @Nested(() => Rating, { optional: true, list: true, description: "The visitor's own" }) ratings?: Rating[];
}

/** The events of a turn's stream. `wakil.debug` is only in a preview's, and `wakil.changed` only in a thread's changes. */
export type ChatEvent =
  | { type: 'RUN_STARTED'; threadId: string; runId: string }
  | { type: 'MESSAGES_SNAPSHOT'; messages: ChatMessage[] }
  | { type: 'TEXT_MESSAGE_START'; messageId: string; role: 'assistant'; metadata?: TextMessage['metadata'] }
  | { type: 'TEXT_MESSAGE_CONTENT'; messageId: string; delta: string }
  | { type: 'TEXT_MESSAGE_END'; messageId: string }
  | ({ type: 'ACTIVITY_SNAPSHOT'; messageId: string } & Omit<Activity, 'id' | 'role'>)
  | { type: 'CUSTOM'; name: 'wakil.debug'; value: object }
  | { type: 'CUSTOM'; name: 'wakil.changed'; value: ThreadChange }
  | { type: 'STATE_SNAPSHOT'; snapshot: ChatState }
  | { type: 'RUN_ERROR'; code: ErrorCode; message: string }
  | {
      type: 'RUN_FINISHED';
      threadId: string;
      runId: string;
      outcome: { type: 'success' } | { type: 'interrupt'; interrupts: Interrupt[] };
      usage?: { model: string; inputTokens: number; outputTokens: number }[];
    };

export interface Interrupt {
  id: string;
  reason: Wait;
  message?: string;
  expiresAt?: string;
  responseSchema?: object;
  metadata: { card: Card };
}
