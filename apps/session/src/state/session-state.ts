// What Wakil knows of a session's visitor. Times are epoch milliseconds.
import type { OAuthStatus, VisitorState } from '@wakil/contracts';
import type { JsonObject } from '@wakil/json';
import type { Claimant } from './claimant';
import type { Credentials, Proof } from './proof';

export interface Token {
  /** Absent where the API did not say. */
  expiresAt?: number;
  lifeMs?: number;
  /** Absent where it is not refreshed ahead of time. */
  refreshAt?: number;
}

export interface Login extends Credentials {
  id: string;
  /** The account's name, for an operator to read. */
  name?: string;
  typed: JsonObject;
  /** Absent for a typed login in persistent mode. */
  endsAt?: number;
  /** The expiry of a token that cannot be refreshed. */
  diesAt?: number;
  token?: Token;
  refreshes: number;
  /** One replica is refreshing the token. */
  lease?: { id: string; until: number };
  /** Why the last refresh did not go through. */
  outage?: string;
}

/** What a browser's return from the provider is checked against. */
export interface OAuthChecks {
  issuedBy: string;
  redirectUrl: string;
  state: string;
  nonce?: string;
  verifier: string;
}

export interface OAuthAttempt {
  ticketHash: string;
  until: number;
  /** Gone once the ticket has been used. */
  checks?: OAuthChecks;
  /** A link can be passed on, so its login is only offered to the session. */
  isFromLink?: boolean;
  failure?: 'refused' | 'failed';
}

export interface SessionState {
  /** Lets a login that was in flight see that a logout overtook it. */
  logouts: number;
  /** When the last visitor left, which names the present stay. */
  vacatedAt?: string;
  /** Who logged in last. It outlasts their token, to tell whether the same visitor comes back. */
  subject?: string;
  account?: string;
  login?: Login;
  expiredLoginId?: string;
  /** When the token died, and when its login would have ended. */
  lockedAt?: string;
  lockedUntil?: number;
  /** A first step that was passed. It gives no access. */
  pending?: Credentials & { claimant: Claimant; until: number; attemptId?: string };
  /** A login that was made on a link's page. It gives no access until its code comes through the session's client. */
  offered?: { proof: Proof; code: string; tries: number; until: number };
  /** The last login that was begun at the provider, until it succeeds. It gives no access. */
  oauth?: OAuthAttempt;
}

export interface StoredSession {
  id: string;
  agentId: string;
  agentSince: number;
  isFromPage: boolean;
  createdAt: Date;
  state: SessionState;
}

/** A token this close to its end would expire on the way. */
const IN_FLIGHT_MS = 250;

export const stayIn = ({ vacatedAt = '' }: SessionState): string => vacatedAt;

/** The hash of the account name or, for a visitor whom the site vouched for, of the JWT's subject. */
export const nameIn = ({ account, subject }: SessionState): string | undefined => account || subject;

/** The visitor's token has died. Their stay goes on if they log in again, and is out of reach until then. */
export const locked = ({ login, ...state }: SessionState, at = Date.now()): SessionState => ({
  ...state,
  expiredLoginId: login?.id,
  lockedAt: new Date(at).toISOString(),
  lockedUntil: login?.endsAt,
});

export const isLocked = ({ login, subject }: SessionState): boolean => !login && subject !== undefined;

// Later than the last, whatever the replicas' clocks say.
const nextStay = ({ vacatedAt }: SessionState, at: number) =>
  new Date(Math.max(at, vacatedAt ? Date.parse(vacatedAt) + 1 : 0)).toISOString();

export const vacated = (state: SessionState): SessionState => ({
  logouts: state.logouts + 1,
  vacatedAt: nextStay(state, Date.now()),
});

/** A login whose time is up has ended, even if that is not stored yet. Every reader comes to the same state. */
export function asOfNow(state: SessionState): SessionState {
  const { login, logouts, lockedUntil, expiredLoginId = login?.id } = state;
  const [endsAt, diesAt] = [login?.endsAt ?? lockedUntil ?? Infinity, login?.diesAt ?? Infinity];
  if (endsAt <= Date.now()) return { logouts, vacatedAt: nextStay(state, endsAt), expiredLoginId };
  return diesAt <= Date.now() ? locked(state, diesAt) : state;
}

/** When the login stops giving access, unless something ends it sooner. */
export const endOf = ({ diesAt, endsAt }: Login): number | undefined => diesAt ?? endsAt;

export const oauthStatusOf = ({ oauth }: SessionState): OAuthStatus =>
  oauth && oauth.until > Date.now() ? (oauth.failure ?? 'waiting') : 'idle';

export function dueAt({ login, lockedUntil, pending, offered, oauth }: SessionState): Date | null {
  const refreshAt = login?.lease?.until ?? login?.token?.refreshAt;
  const times = [login && endOf(login), refreshAt, lockedUntil, pending?.until, offered?.until, oauth?.until];
  const due = Math.min(...times.map((time) => time ?? Infinity));
  return due === Infinity ? null : new Date(due);
}

export function visitorOf({ agentId, state }: StoredSession): VisitorState {
  const { login, expiredLoginId, lockedAt } = state;
  const stay = stayIn(state);
  if (!login)
    return { agentId, stay, expiredLoginId, locked: isLocked(state) ? { since: lockedAt } : undefined };
  const { id, context, cookies, typed, refreshes, token } = login;
  const isStale = (token?.expiresAt ?? Infinity) - IN_FLIGHT_MS <= Date.now();
  return {
    agentId,
    stay,
    login: { id, account: nameIn(state) ?? '', context, cookies, typed, refreshes, isStale },
  };
}
