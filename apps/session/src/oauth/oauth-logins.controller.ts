import { Body, Controller, Param, Req } from '@nestjs/common';
import { openLink } from '@wakil/agent-calls';
import {
  actorOf,
  type Caller,
  faultAt,
  LinkOAuthLogin,
  MintedPath,
  NewOAuthLogin,
  OAuthLogin,
  OAuthOutcome,
  OAuthReturn,
  Problem,
} from '@wakil/contracts';
import { VisitorLimits } from '@wakil/limits';
import { because } from '@wakil/phrases';
import { Sealer } from '@wakil/sealing';
import { CurrentCaller, Replica, Route } from '@wakil/service';
import { Settings } from '@wakil/settings';
import type { FastifyRequest } from 'fastify';
import { Sessions } from '../sessions/sessions';
import { stayIn } from '../state/session-state';
import { OAuthLogins } from './oauth-logins';
import { redirectAddress } from './redirect-address';

@Controller()
export class OAuthLoginsController {
  constructor(
    private readonly sessions: Sessions,
    private readonly logins: OAuthLogins,
    private readonly replica: Replica,
    private readonly limits: VisitorLimits,
    private readonly sealer: Sealer,
    private readonly settings: Settings,
  ) {}

  @Route('POST', '/v1/sessions/:id/oauth', {
    allow: ['visitor', 'runner'],
    agent: 'any',
    summary: "Begin a login at the agent's provider",
    reply: OAuthLogin,
  })
  async begin(
    @Param() { id }: MintedPath,
    @Body() { redirectUrl }: NewOAuthLogin,
    @CurrentCaller() caller: Caller,
    @Req() request: FastifyRequest,
  ): Promise<OAuthLogin> {
    // Each try can go on record.
    await this.limits.admitArgs(caller, undefined);
    const session = await this.sessions.reach(id, caller);
    const listed = this.replica.published(session.agentId).agent.context?.oauth?.redirectUrls;
    if (redirectUrl && !listed?.includes(redirectUrl))
      throw Problem.of('invalid_request', [faultAt('redirectUrl', because('oauth.redirect_not_listed'))]);
    const address = redirectUrl || redirectAddress(this.settings, request, session.agentId);
    return this.logins.begin({ session, actor: actorOf(caller) }, address);
  }

  @Route('POST', '/v1/sessions/links/oauth', {
    allow: ['nobody'],
    summary: "Begin a login at the agent's provider from a link's page",
    reply: OAuthLogin,
  })
  async beginFromLink(@Body() { link }: LinkOAuthLogin, @Req() request: FastifyRequest): Promise<OAuthLogin> {
    const { holder } = openLink(this.sealer, link);
    if (!('visitor' in holder)) throw new Problem('conflict', because('link.no_session'));
    const { visitor, stay } = holder;
    await this.limits.admitRequest(visitor);
    const session = await this.sessions.reach(visitor.id, visitor);
    if (stayIn(session.state) !== stay || session.state.login)
      throw new Problem('conflict', because('link.used'));
    const address = redirectAddress(this.settings, request, session.agentId);
    return this.logins.begin({ session, actor: actorOf(visitor) }, address, { isFromLink: true });
  }

  @Route('POST', '/v1/sessions/oauth/finish', {
    allow: ['nobody'],
    forPages: true,
    summary: 'Finish a login at a provider',
    reply: OAuthOutcome,
  })
  finish(@Body() returned: OAuthReturn): Promise<OAuthOutcome> {
    return this.logins.finish(returned);
  }
}
