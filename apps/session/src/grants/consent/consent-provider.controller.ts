import { Body, Controller, Param, Req } from '@nestjs/common';
import { AgentPath, ConsentStep, ConsentTicket, OAuthLogin } from '@wakil/contracts';
import { VisitorLimits } from '@wakil/limits';
import { Client, type ClientInfo, Route } from '@wakil/service';
import { Settings } from '@wakil/settings';
import type { FastifyRequest } from 'fastify';
import { OAuthLogins } from '../../oauth/oauth-logins';
import { redirectAddress } from '../../oauth/redirect-address';
import { AuthorizationServers } from '../authorization-servers';
import { Consents } from './consents';

/** The login that follows a consent, where that is at the company's provider. Its pop-up finishes it. */
@Controller()
export class ConsentProviderController {
  constructor(
    private readonly servers: AuthorizationServers,
    private readonly consents: Consents,
    private readonly logins: OAuthLogins,
    private readonly limits: VisitorLimits,
    private readonly settings: Settings,
  ) {}

  @Route('POST', '/oauth/:agentId/provider', {
    allow: ['nobody'],
    summary: "Begin a login at the agent's provider from the consent page",
    reply: OAuthLogin,
  })
  async begin(
    @Param() { agentId }: AgentPath,
    @Body() { ticket }: ConsentTicket,
    @Req() request: FastifyRequest,
    @Client() { address }: ClientInfo,
  ): Promise<OAuthLogin> {
    const consent = await this.consents.resume(this.servers.of(agentId, request), ticket, address);
    const { id, agentSince } = consent.session;
    await this.limits.admitRequest({ kind: 'visitor', id, agentId, agentSince, address });
    return this.logins.begin(consent, redirectAddress(this.settings, request, agentId));
  }

  @Route('POST', '/oauth/:agentId/provider/outcome', {
    allow: ['nobody'],
    summary: 'Ask how that login went',
    reply: ConsentStep,
  })
  async outcome(
    @Param() { agentId }: AgentPath,
    @Body() { ticket }: ConsentTicket,
    @Req() request: FastifyRequest,
    @Client() { address }: ClientInfo,
  ): Promise<ConsentStep> {
    return this.consents.afterProvider(
      await this.consents.resume(this.servers.of(agentId, request), ticket, address),
    );
  }
}
