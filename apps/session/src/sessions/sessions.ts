import { Injectable } from '@nestjs/common';
import { AgentCalls } from '@wakil/agent-calls';
import {
  actorOf,
  type Caller,
  type ChannelType,
  embedsAt,
  type OpenedSession,
  Problem,
  reachesAgent,
  requireGrant,
  type Session,
  SESSION_TOKEN_PREFIX,
} from '@wakil/contracts';
import { Database } from '@wakil/database';
import type { JsonObject } from '@wakil/json';
import { RateLimit, VisitorLimits } from '@wakil/limits';
import { because } from '@wakil/phrases';
import { checkArgs } from '@wakil/placeholders';
import { hashToken, newToken } from '@wakil/sealing';
import { type ClientInfo, Replica } from '@wakil/service';
import { Settings } from '@wakil/settings';
import { oauthStatusOf, type StoredSession } from '../state/session-state';
import { noSuchSession, SessionStore } from '../storage/session-store';
import { summaryOf } from './session-summary';

@Injectable()
export class Sessions {
  private readonly anonymous: RateLimit;

  constructor(
    private readonly store: SessionStore,
    private readonly replica: Replica,
    private readonly calls: AgentCalls,
    private readonly visitorLimits: VisitorLimits,
    db: Database,
    { limits }: Settings,
  ) {
    const limit = limits.sessionsPerMinute;
    const reason = because('limit.new_sessions', { limit });
    this.anonymous = new RateLimit(db, { id: 'sessions', limit, seconds: 60, reason });
  }

  async open(agentId: string, caller: Caller, client: ClientInfo): Promise<OpenedSession> {
    const isFromPage = caller.kind !== 'key' || (caller.role !== 'runner' && caller.role !== 'admin');
    if (isFromPage) await this.admitFromPage(agentId, caller, client);
    const { since: agentSince } = this.replica.published(agentId);
    const token = newToken(SESSION_TOKEN_PREFIX);
    const opening = { agentId, agentSince, isFromPage, tokenHash: hashToken(token) };
    return { id: await this.store.create(opening, actorOf(caller)), token };
  }

  /** Nobody is given its token. The conversation service acts for whoever writes in the chat. */
  openForChat(agentId: string, channel: ChannelType): Promise<string> {
    const { since: agentSince } = this.replica.published(agentId);
    const tokenHash = hashToken(newToken(SESSION_TOKEN_PREFIX));
    return this.store.create({ agentId, agentSince, isFromPage: false, tokenHash }, `channel:${channel}`);
  }

  /** The session, if it is the caller's to act on. Another visitor's looks like none at all. */
  async reach(id: string, caller: Caller): Promise<StoredSession> {
    requireGrant(caller, 'sessions');
    const session = (caller.kind !== 'visitor' || caller.id === id) && (await this.store.find(id));
    if (!session || !reachesAgent(caller, session.agentId)) throw noSuchSession();
    return session;
  }

  describe(session: StoredSession): Session {
    const agent = this.replica.find(session.agentId)?.agent;
    const { visible = [], loginAction, secondStep, oauth } = agent?.context ?? {};
    const { login } = session.state;
    const known = Object.entries({ ...login?.typed, ...login?.context });
    const formOf = (actionId?: string) =>
      agent && actionId ? this.calls.find(agent, actionId).call.args : undefined;
    return {
      ...summaryOf(session),
      context: Object.fromEntries(known.filter(([field]) => visible.includes(field))),
      loginForm: formOf(loginAction),
      verifyForm: session.state.pending && formOf(secondStep?.action),
      oauth: oauth && oauthStatusOf(session.state),
    };
  }

  /** Keeps what the visitor typed for askable fields, apart from what was verified. */
  async type(session: StoredSession, given: JsonObject = {}, caller: Caller): Promise<Session> {
    await this.visitorLimits.admitArgs(caller, given);
    const askable = this.replica.published(session.agentId).agent.context?.askable ?? [];
    // A form holds only what one run needs, so no field is required here.
    const { values, faults } = checkArgs(
      askable.map((field) => ({ ...field, required: false, default: undefined })),
      given,
    );
    if (faults.length) throw Problem.of('invalid_arguments', faults);
    const { after } = await this.store.changeNow(session.id, actorOf(caller), (state, note) => {
      const { login } = state;
      if (!login) throw new Problem('conflict', because('session.not_logged_in'));
      note('context_typed', login.id);
      return { ...state, login: { ...login, typed: { ...login.typed, ...values } } };
    });
    return this.describe(after);
  }

  // One answer for every refusal, so that it does not tell which agents exist.
  private async admitFromPage(
    agentId: string,
    caller: Caller,
    { address, origin }: ClientInfo,
  ): Promise<void> {
    if (!embedsAt(this.replica.find(agentId)?.agent, origin ?? '')) {
      throw new Problem(
        caller.kind === 'nobody' && !origin ? 'unauthenticated' : 'forbidden',
        because('session.not_open_to_caller'),
      );
    }
    await this.anonymous.take(address);
  }
}
