import { Body, Controller, Headers, Param, Query } from '@nestjs/common';
import {
  ACCOUNT_FILTER,
  ACCOUNT_HEADER,
  type Answer,
  type Ask,
  type Caller,
  Form,
  MintedPath,
  NewSession,
  OpenedSession,
  readPrivateFilter,
  Session,
  SessionPage,
  SessionQuery,
} from '@wakil/contracts';
import { Answers } from '@wakil/messaging';
import { Client, type ClientInfo, CurrentCaller, Route } from '@wakil/service';
import { visitorOf } from '../state/session-state';
import { SessionStore } from '../storage/session-store';
import { SessionList } from './session-list';
import { Sessions } from './sessions';

@Controller()
export class SessionsController {
  constructor(
    private readonly sessions: Sessions,
    private readonly store: SessionStore,
    private readonly sessionList: SessionList,
  ) {}

  @Route('POST', '/v1/sessions', {
    allow: ['runner', 'nobody'],
    agent: 'body.agentId',
    forPages: true,
    summary: 'Open a session',
    reply: OpenedSession,
    status: 201,
  })
  open(
    @Body() { agentId }: NewSession,
    @CurrentCaller() caller: Caller,
    @Client() client: ClientInfo,
  ): Promise<OpenedSession> {
    return this.sessions.open(agentId, caller, client);
  }

  @Route('GET', '/v1/sessions', {
    allow: ['admin'],
    summary: 'List sessions, newest first',
    headers: ACCOUNT_FILTER,
    reply: SessionPage,
  })
  list(@Query() query: SessionQuery, @Headers(ACCOUNT_HEADER) account?: string): Promise<SessionPage> {
    return this.sessionList.read(query, readPrivateFilter(ACCOUNT_HEADER, account));
  }

  @Route('GET', '/v1/sessions/:id', {
    allow: ['visitor', 'runner'],
    agent: 'any',
    summary: 'Read a session',
    reply: Session,
  })
  async get(@Param() { id }: MintedPath, @CurrentCaller() caller: Caller): Promise<Session> {
    return this.sessions.describe(await this.sessions.reach(id, caller));
  }

  @Route('POST', '/v1/sessions/:id/context', {
    allow: ['visitor', 'runner'],
    agent: 'any',
    summary: 'Give askable context',
    reply: Session,
  })
  async type(
    @Param() { id }: MintedPath,
    @Body() { args }: Form,
    @CurrentCaller() caller: Caller,
  ): Promise<Session> {
    return this.sessions.type(await this.sessions.reach(id, caller), args, caller);
  }

  @Answers('session.identify')
  async identify({ tokenHash }: Ask<'session.identify'>): Promise<Answer<'session.identify'>> {
    const session = await this.store.findByToken(tokenHash);
    if (!session) return null;
    const { id, agentId, agentSince, isFromPage } = session;
    return { visitor: { kind: 'visitor', id, agentId, agentSince }, isFromPage };
  }

  @Answers('session.context')
  async context({ sessionId }: Ask<'session.context'>): Promise<Answer<'session.context'>> {
    const session = await this.store.find(sessionId);
    return session ? visitorOf(session) : null;
  }
}
