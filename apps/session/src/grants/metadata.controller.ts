import { Controller, Param, Req } from '@nestjs/common';
import { AgentPath, AuthorizationServerMetadata, GRANT_TYPES, ResourceMetadata } from '@wakil/contracts';
import { Route } from '@wakil/service';
import type { FastifyRequest } from 'fastify';
import { AuthorizationServers } from './authorization-servers';

/** How an MCP client finds its way from a 401 to a token. */
@Controller()
export class OAuthMetadataController {
  constructor(private readonly servers: AuthorizationServers) {}

  @Route('GET', '/.well-known/oauth-protected-resource/mcp/:agentId', {
    allow: ['nobody'],
    summary: "Name the authorization server of an agent's MCP endpoint",
    reply: ResourceMetadata,
  })
  resource(@Param() { agentId }: AgentPath, @Req() request: FastifyRequest): ResourceMetadata {
    const { agent, issuer, resource } = this.servers.of(agentId, request);
    return {
      resource,
      resource_name: agent.name,
      authorization_servers: [issuer],
      bearer_methods_supported: ['header'],
    };
  }

  @Route('GET', '/.well-known/oauth-authorization-server/oauth/:agentId', {
    allow: ['nobody'],
    summary: "Describe an agent's authorization server",
    reply: AuthorizationServerMetadata,
  })
  server(@Param() { agentId }: AgentPath, @Req() request: FastifyRequest): AuthorizationServerMetadata {
    const { issuer } = this.servers.of(agentId, request);
    return {
      issuer,
      authorization_endpoint: `${issuer}/authorize`,
      token_endpoint: `${issuer}/token`,
      registration_endpoint: `${issuer}/register`,
      revocation_endpoint: `${issuer}/revoke`,
      response_types_supported: ['code'],
      response_modes_supported: ['query'],
      grant_types_supported: GRANT_TYPES,
      code_challenge_methods_supported: ['S256'],
      token_endpoint_auth_methods_supported: ['none'],
      revocation_endpoint_auth_methods_supported: ['none'],
      authorization_response_iss_parameter_supported: true,
      client_id_metadata_document_supported: true,
    };
  }
}
