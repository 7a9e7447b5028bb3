import type { ActionHistory } from '../agents/action-history';
import type { Json, JsonObject } from '@wakil/json';
import type { StoredCookie } from '../calls/cookie';
import type { RouteExamples } from '@wakil/nodes';
import type { Caller, VisitorCaller } from '../access/roles';
import type { Lookup } from '../agents/actions';
import type { Agent } from '../agents/agent';
import type { ModelChoice } from '../agents/model';
import type { ChannelType } from '../channels/channel';
import type { Arg } from '../calls/arg';
import type { ReadRecord } from '../runs/checks';
import type { RunPreview } from '../conversations/preview';
import type { Language } from '../language';
import type { PageReport } from '../runs/page';
import type { Quote, Run } from '../runs/runs';
import type { FilledSearch, SearchResult } from '../knowledge/search';
import type { Visibility } from '../knowledge/shown-fields';
import type { RunData } from './event-data';
import type { ReplicaChange, ReplicaKind } from './replica';
import type { Stays } from './stays';

export interface VisitorLogin {
  /** New at each login, so that what one visitor left behind is out of the next one's reach. */
  id: string;
  /** The same at each login of one account. It is a hash, and empty where the login does not say who. */
  account: string;
  /** From a login's reply or a signed token. */
  context: JsonObject;
  /** From the visitor, and so never mixed with the above. */
  typed: JsonObject;
  cookies?: StoredCookie[];
  /** Counts refreshes, so that many who saw one token go stale cause one refresh. */
  refreshes: number;
  /** The token has expired, and must be refreshed before use. */
  isStale: boolean;
}

/** What a reply to a private action has replaced of a cookie session. */
export interface Renewal {
  /** Those that it set, the deleted ones among them. */
  cookies: StoredCookie[];
  /** Context fields that hold a CSRF token. */
  fields: JsonObject;
}

export interface VisitorState {
  agentId: string;
  /** The present one. What sorts before it was an earlier visitor's. */
  stay: string;
  login?: VisitorLogin;
  /** The login that ended by itself, until the next one. */
  expiredLoginId?: string;
  /** The visitor's token has died. What they did before is shown only once they log in again. */
  locked?: { since?: string };
}

/** As much of a visitor as a conversation may know. */
export interface VisitorView {
  /** Tells one visitor's stay in the session from the next one's. */
  stay: string;
  loggedIn: boolean;
  /** The visitor's token has died. Their conversations are shown only once they log in again. */
  isLocked?: boolean;
  /** A login on a link's page waits for its code. */
  awaitsCode?: boolean;
  visible: JsonObject;
  loginForm?: Arg[];
}

/** A run, with what its card shows. */
export interface ChatRun extends Omit<Run, 'expiresAt'> {
  expiresAt?: string;
  args: JsonObject;
  quote?: Quote;
  /** See `RunData`. */
  deferred?: boolean;
}

export type RunMove =
  /** `peek` only reads. `follow` also lets a login or typed context take effect. */
  | { move: 'peek' | 'follow' | 'cancel' }
  | { move: 'confirm'; revision: number }
  | { move: 'report'; report: PageReport };

export interface RunRecordSummary extends RunData {
  args: JsonObject;
  result?: Json;
  waits: string[];
  /** The answers to its lookups, for each time that its policy was checked. */
  lookups: Pick<ReadRecord, 'actionId' | 'result' | 'error'>[][];
}

/** What one service can ask another. The name starts with the service that answers. */
export interface Questions {
  'config.changes': {
    ask: { after: number; kinds: ReplicaKind[] };
    answer: { changes: ReplicaChange[]; latest: number };
  };
  /** A draft's action, and what it shares with each version that has been live since `from`. */
  'config.actionHistory': {
    ask: { agentId: string; actionId: string; from?: string };
    answer: ActionHistory;
  };
  'config.draft': { ask: { agentId: string }; answer: Agent };
  /** Checks a model as publishing would, and puts its Test on record. The cap is that of the agent's draft. */
  'config.modelTest': {
    ask: { agentId: string; model: ModelChoice; actor: string };
    answer: { dailyTokens?: number };
  };
  /** The agents whose published version searches the source. With `movedTo`, those that could not use it in that team. */
  'config.sourceUsers': { ask: { sourceId: string; movedTo?: { team?: string } }; answer: string[] };
  /** Stores a credential that was typed into a source, unless it is stored, and gives the secret's name. */
  'config.adoptSecret': { ask: { host: string; label: string; value: string }; answer: string };
  'action.start': {
    ask: Pick<RunData, 'id' | 'agentId' | 'agentVersion' | 'actionId' | 'sessionId' | 'conversationId'> & {
      args: JsonObject;
      /** Arguments that hold a secret this time, though the builder has not marked them. */
      sensitive: string[];
      caller: Caller;
      stay: string;
      preview?: RunPreview;
    };
    answer: ChatRun;
  };
  'action.move': {
    /** `preview` has the mock visitor and the mocks as they are now. */
    ask: RunMove & { id: string; caller: Caller; preview?: Omit<RunPreview, 'agent'> };
    answer: ChatRun;
  };
  /** For the conversation that made the run, whoever its visitor is by now. Null if it is no longer kept. */
  'action.read': { ask: { id: string }; answer: ChatRun | null };
  /** Whether the log has anything of an agent with this id. */
  'audit.knowsAgent': { ask: { agentId: string }; answer: boolean };
  /** `ended` is given if the run ended at its first revision and is not erased. Null if the log has nothing of the run. */
  'audit.endedRun': { ask: { id: string }; answer: { ended?: { data: RunData; personal: string } } | null };
  'audit.runs': { ask: { agentId: string; conversationId: string }; answer: RunData[] };
  /** The same runs, oldest first, with their arguments, their waits and, but for a search, their results. */
  'audit.runRecords': { ask: Questions['audit.runs']['ask']; answer: RunRecordSummary[] };
  /** For an operator to read. It never enters a turn. */
  'session.account': { ask: { sessionId: string }; answer: { view: VisitorView; account?: string } };
  /** The stays of whoever logs in with this account name, or has it as their JWT's subject. */
  'session.stays': { ask: { account: string }; answer: (Stays & { sessionId: string })[] };
  /** Opens a session that no token reaches, for a visitor on LINE or WhatsApp. */
  'session.open': { ask: { agentId: string; channel: ChannelType }; answer: string };
  'session.view': { ask: { sessionId: string }; answer: VisitorView };
  'session.logout': { ask: { sessionId: string; stay: string; onlyIfLocked?: boolean }; answer: VisitorView };
  /** The sessions that this user of a platform has had. */
  'conversation.chatSessions': {
    ask: { agentId: string; channel: ChannelType; userId: string };
    answer: string[];
  };
  'knowledge.secrets': {
    ask: Record<string, never>;
    answer: { id: string; team?: string; secrets: string[] }[];
  };
  'knowledge.sources': {
    ask: { ids: string[] };
    answer: { id: string; team?: string; lookup?: Lookup; visibility?: Visibility }[];
  };
  /** The same, and keeps them from being deleted or changing kind for `ms`. Asking again with 0 ends the hold. */
  'knowledge.hold': {
    ask: { holdId: string; ids: string[]; ms: number };
    answer: Questions['knowledge.sources']['answer'];
  };
  /** The place of the route whose examples the text is clearly like, or null. */
  'knowledge.route': {
    ask: { text: string; language: Language; routes: RouteExamples[] };
    answer: number | null;
  };
  /** `team` is that of the agent that searches. */
  'knowledge.search': { ask: FilledSearch & { team?: string }; answer: SearchResult };
  'session.identify': {
    ask: { tokenHash: string };
    answer: { visitor: VisitorCaller; isFromPage: boolean } | null;
  };
  /** Whose an MCP client's OAuth access token is, while its grant holds. */
  'session.identifyClient': Questions['session.identify'];
  /** Whether the code is the one that a link's page showed, whose login then takes effect. */
  'session.claimLogin': { ask: { sessionId: string; code: string }; answer: boolean };
  'session.context': { ask: { sessionId: string }; answer: VisitorState | null };
  'session.renew': { ask: { sessionId: string; loginId: string } & Renewal; answer: null };
  'session.refresh': {
    ask: { sessionId: string; loginId: string; refreshes: number };
    /** `failure` is an outage, which keeps the tokens. */
    answer: { visitor: VisitorState | null; failure?: string };
  };
}

export type QuestionName = keyof Questions;
export type Ask<Name extends QuestionName> = Questions[Name]['ask'];
export type Answer<Name extends QuestionName> = Questions[Name]['answer'];
