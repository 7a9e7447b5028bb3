import type { RunState } from '../runs/runs';
import type { ConfigData, ConversationData, RunData, SessionData, SyncData } from './event-data';

export const SERVICES = ['config', 'session', 'knowledge', 'action', 'audit', 'conversation'] as const;
export type ServiceName = (typeof SERVICES)[number];

export interface DeadLetterData {
  consumer: string;
  stream: string;
  reason: string;
}

export type SessionChange =
  | 'opened'
  | 'logged_in'
  | 'login_failed'
  | 'granted'
  | 'context_typed'
  | 'refreshed'
  | 'refresh_failed'
  | 'expired'
  | 'logged_out'
  | 'revoked'
  | 'erased';
export type ConfigChange =
  | 'saved'
  | 'published'
  | 'publish_requested'
  | 'publish_approved'
  | 'publish_rejected'
  | 'stopped'
  | 'resumed'
  | 'tested'
  | 'rotated'
  | 'replayed'
  | 'deleted'
  | 'signed_in'
  | 'signed_out';

export type ConversationChange =
  | 'started'
  | 'turn_taken'
  | 'unanswered'
  | 'handed_off'
  | 'taken'
  | 'operator_wrote'
  | 'noted'
  | 'handoff_missed'
  | 'resolved'
  | 'rated'
  | 'model_failed'
  | 'id_refused'
  | 'node_failed'
  | 'undelivered'
  | 'resent'
  | 'dismissed'
  | 'ended';

/** Each stream's event types and their data. */
interface Streams {
  runs: { type: `wakil.run.${RunState}`; data: RunData };
  sessions: {
    type: `wakil.session.${SessionChange}`;
    data: SessionData;
  };
  syncs: { type: `wakil.sync.${'running' | 'completed' | 'error'}`; data: SyncData };
  conversations: { type: `wakil.conversation.${ConversationChange}`; data: ConversationData };
  config: { type: `wakil.config.${ConfigChange}`; data: ConfigData };
  /** A conversation's deferred run has moved. Its subject is the run. Apart from `runs`, so that others cost nothing. */
  'deferred-runs': { type: 'wakil.deferred-run.moved'; data: { conversationId: string } };
  replica: { type: 'wakil.replica.changed'; data: { revision: number } };
  'dead-letters': { type: 'wakil.dead-letter.parked'; data: DeadLetterData };
}

export type Stream = keyof Streams;

/** Every stream has an encrypted internal topic. These also have a public one, without `personal`. */
export const PUBLIC_STREAMS = [
  'runs',
  'sessions',
  'syncs',
  'conversations',
  'config',
] as const satisfies Stream[];
export const STREAMS = [
  ...PUBLIC_STREAMS,
  'deferred-runs',
  'replica',
  'dead-letters',
] as const satisfies Stream[];

/** What a service says when it emits an event. */
export type NewEvent<S extends Stream = Stream> = {
  [Name in S]: Streams[Name] & {
    stream: Name;
    /** The id of what the event is about. Events of one subject keep their order. */
    subject: string;
    /** Sealed, bound to `personalOwner(subject)`. The log keeps it apart, so that it can be erased. */
    personal?: string;
    /** The W3C trace that it belongs to; unless given, the one under way at the commit. */
    traceparent?: string;
  };
}[S];

/** A CloudEvents 1.0 event. `stream`, `personal` and `replayed` are extensions that never leave Wakil. */
export type WakilEvent<S extends Stream = Stream> = NewEvent<S> & {
  specversion: '1.0';
  id: string;
  source: `/wakil/${string}`;
  time: string;
  replayed?: true;
};

export const personalOwner = (subject: string): string => `personal:${subject}`;
