import { Body, Controller, Param, Req, UseFilters } from '@nestjs/common';
import { AgentPath, ClientMetadata, RegisteredClient } from '@wakil/contracts';
import { Route } from '@wakil/service';
import type { FastifyRequest } from 'fastify';
import { AuthorizationServers } from '../authorization-servers';
import { OAuthRefusals } from '../oauth-refusal';
import { register } from './registered-clients';

@Controller()
@UseFilters(new OAuthRefusals('invalid_client_metadata'))
export class OAuthRegistrationController {
  constructor(private readonly servers: AuthorizationServers) {}

  @Route('POST', '/oauth/:agentId/register', {
    allow: ['nobody'],
    summary: 'Register an MCP client',
    reply: RegisteredClient,
    status: 201,
  })
  register(
    @Param() { agentId }: AgentPath,
    @Body() metadata: ClientMetadata,
    @Req() request: FastifyRequest,
  ): RegisteredClient {
    return register(this.servers.of(agentId, request).agent, metadata);
  }
}
