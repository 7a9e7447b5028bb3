import { Body, Controller, Header, Param, Req, UseFilters } from '@nestjs/common';
import { AgentPath, IssuedTokens, RevocationRequest, TokenRequest } from '@wakil/contracts';
import { Route } from '@wakil/service';
import type { FastifyRequest } from 'fastify';
import { AuthorizationServers } from '../authorization-servers';
import { OAuthRefusals } from '../oauth-refusal';
import { Grants } from './grants';
import { TokenExchange } from './token-exchange';

@Controller()
@UseFilters(new OAuthRefusals('invalid_request'))
export class OAuthTokensController {
  constructor(
    private readonly servers: AuthorizationServers,
    private readonly tokens: TokenExchange,
    private readonly grants: Grants,
  ) {}

  @Route('POST', '/oauth/:agentId/token', {
    allow: ['nobody'],
    takesForm: true,
    summary: "Exchange an MCP client's code or refresh token",
    reply: IssuedTokens,
  })
  @Header('cache-control', 'no-store')
  exchange(
    @Param() { agentId }: AgentPath,
    @Body() body: TokenRequest,
    @Req() request: FastifyRequest,
  ): Promise<IssuedTokens> {
    return this.tokens.exchange(this.servers.of(agentId, request), body);
  }

  // It works while OAuth is turned off too, so that the grant does not come back with it.
  @Route('POST', '/oauth/:agentId/revoke', {
    allow: ['nobody'],
    takesForm: true,
    summary: "End an MCP client's grant",
    status: 200,
  })
  revoke(@Param() _: AgentPath, @Body() { token }: RevocationRequest): Promise<void> {
    return this.grants.revoke(token);
  }
}
