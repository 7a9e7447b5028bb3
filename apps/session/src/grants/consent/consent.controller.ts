import { Body, Controller, Param, Req, Res } from '@nestjs/common';
import { AgentPath, ConsentQuery, ConsentStep, ConsentView, Problem } from '@wakil/contracts';
import { Client, type ClientInfo, Route, sendLinkPage } from '@wakil/service';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { AuthorizationServers } from '../authorization-servers';
import { AuthorizationRequests } from './authorization-requests';
import { Consents } from './consents';

/** Where a person lets an MCP client act for them. Nothing is stored until they say yes. */
@Controller()
export class ConsentController {
  constructor(
    private readonly servers: AuthorizationServers,
    private readonly requests: AuthorizationRequests,
    private readonly consents: Consents,
  ) {}

  @Route('GET', '/oauth/:agentId/authorize', {
    allow: ['nobody'],
    summary: "The consent page, for an MCP client's authorization request",
    streams: 'text/html',
  })
  show(@Param() { agentId }: AgentPath, @Res() reply: FastifyReply): Promise<void> {
    this.servers.of(agentId, reply.request);
    return sendLinkPage(reply);
  }

  @Route('POST', '/oauth/:agentId/describe', {
    allow: ['nobody'],
    summary: 'Say which client asks for consent',
    reply: ConsentView,
  })
  async describe(
    @Param() { agentId }: AgentPath,
    @Body() { query }: ConsentQuery,
    @Req() request: FastifyRequest,
    @Client() { address }: ClientInfo,
  ): Promise<ConsentView> {
    const server = this.servers.of(agentId, request);
    const view = { agentName: server.agent.name, language: server.agent.language ?? 'en' };
    try {
      return { ...view, client: (await this.requests.check(server, query, address)).client };
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      return { ...view, fault: error.message };
    }
  }

  @Route('POST', '/oauth/:agentId/consent', {
    allow: ['nobody'],
    summary: 'Say yes to the client',
    reply: ConsentStep,
  })
  async consent(
    @Param() { agentId }: AgentPath,
    @Body() { query }: ConsentQuery,
    @Req() request: FastifyRequest,
    @Client() { address }: ClientInfo,
  ): Promise<ConsentStep> {
    const server = this.servers.of(agentId, request);
    return this.consents.give(server, await this.requests.check(server, query, address), address);
  }
}
