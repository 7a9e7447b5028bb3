import { Controller, Param, Req, Res } from '@nestjs/common';
import { ModuleRef } from '@nestjs/core';
import { AgentCalls } from '@wakil/agent-calls';
import { AgentPath, type Audience, embedsAt, Problem } from '@wakil/contracts';
import { because } from '@wakil/phrases';
import { bearerOf, publicOriginOf, Replica, Route } from '@wakil/service';
import { Settings } from '@wakil/settings';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { McpEndpoint } from './endpoint';

const allow: Audience[] = ['runner', 'visitor'];

/** All that the SDK is shown of a request's headers. The bearer token is not among them. */
const HEADERS = ['accept', 'content-type', 'mcp-protocol-version', 'mcp-method', 'mcp-name'];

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
    const shown = HEADERS.flatMap((name) =>
      headers[name] ? [[name, String(headers[name])] as [string, string]] : [],
    );
    const response = await endpoint.serve(
      { agentId, caller, token: bearerOf(headers.authorization), origin },
      new Request('http://wakil/mcp', { method: 'POST', headers: shown }),
      body,
    );
    // No reply stays open: there are no notifications to listen for.
    reply
      .status(response.status)
      .headers(Object.fromEntries(response.headers))
      .send(Buffer.from(await response.arrayBuffer()));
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
