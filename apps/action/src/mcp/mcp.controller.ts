import { Controller, Param, Req, Res } from '@nestjs/common';
import { ModuleRef } from '@nestjs/core';
import { AgentCalls } from '@wakil/agent-calls';
import { AgentPath, type Audience, embedsAt, Problem } from '@wakil/contracts';
import type { Json } from '@wakil/json';
import { because } from '@wakil/phrases';
import { bearerOf, publicOriginOf, Replica, Route } from '@wakil/service';
import { Settings } from '@wakil/settings';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { McpEndpoint } from './endpoint';

const allow: Audience[] = ['runner', 'visitor'];

@Controller()
export class McpController {
  /** Loaded at the first call, with the SDK, which takes a tenth of a start. */
  private endpoint?: Promise<McpEndpoint>;

  constructor(
    private readonly modules: ModuleRef,
    private readonly calls: AgentCalls,
    private readonly replica: Replica,
    private readonly settings: Settings,
  ) {}

  @Route('POST', '/mcp/:agentId', {
    allow,
    agent: 'params.agentId',
    forPages: false,
    takesAccessTokens: true,
    summary: "MCP over Streamable HTTP: a published agent's actions as tools",
    streams: 'application/json',
  })
  async post(
    @Param() { agentId }: AgentPath,
    @Req() request: FastifyRequest,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    const { caller, headers, body = null } = request;
    if (caller.kind === 'visitor' && caller.agentId !== agentId)
      throw new Problem('not_found', because('session.other_agent'));
    const { agent } = this.replica.published(agentId);
    const endpoint = await (this.endpoint ??= this.loadEndpoint());
    const from = headers.origin;
    if (
      from !== undefined &&
      from !== this.settings.publicUrl &&
      !endpoint.isLocal(from) &&
      !embedsAt(agent, from)
    )
      throw new Problem('forbidden', because('mcp.bad_origin'));

    const origin = publicOriginOf(request, this.settings);
    const exchange = { agentId, caller, token: bearerOf(headers.authorization), origin };
    const response = await endpoint.serve(exchange, headers, body as Json);
    reply.status(response.status).headers(response.headers).send(response.body);
  }

  @Route('GET', '/mcp/:agentId', {
    allow,
    agent: 'params.agentId',
    forPages: false,
    takesAccessTokens: true,
    summary: 'Tells a 2025 client that there is no stream to listen to',
    status: 405,
  })
  get(@Param() _: AgentPath, @Res() reply: FastifyReply): void {
    reply.status(405).header('allow', 'POST').send();
  }

  private async loadEndpoint(): Promise<McpEndpoint> {
    const [{ McpEndpoint }, { ToolCalls }] = await Promise.all([
      import('./endpoint'),
      import('./tool-calls'),
    ]);
    return new McpEndpoint(this.replica, this.calls, await this.modules.create(ToolCalls));
  }
}
