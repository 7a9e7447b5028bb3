import {
  createMcpHandler,
  isInputRequiredResult,
  isLegacyRequest,
  localhostAllowedOrigins,
  ProtocolError,
  ProtocolErrorCode,
  Server,
  WebStandardStreamableHTTPServerTransport,
} from '@modelcontextprotocol/server';
import type { AgentCalls } from '@wakil/agent-calls';
import type { Agent } from '@wakil/contracts';
import type { Json, JsonObject } from '@wakil/json';
import { withDeclaredNames } from '@wakil/placeholders';
import { problemOf, type Replica, VERSION } from '@wakil/service';
import type { IncomingHttpHeaders } from 'node:http';
import { mayStartDirectly } from '../steps/who-may-start';
import { plainCallIn, responseTo } from './plain-call';
import { refusal } from './replies';
import type { Exchange, ToolCall } from './tool-call';
import type { Reply, ToolCalls } from './tool-calls';
import { toolsOf } from './tools';

/** All that the SDK is shown of a request's headers. The bearer token is not among them. */
const HEADERS = ['accept', 'content-type', 'mcp-protocol-version', 'mcp-method', 'mcp-name'];
const AS_JSON = { 'content-type': 'application/json' };

export interface McpResponse {
  status: number;
  headers: Record<string, string>;
  body: Buffer;
}

type Asked = Pick<ToolCall, 'envelope' | 'state' | 'inputResponses'> & { name: string; args: JsonObject };

const serverInfoOf = (agent: Agent) => ({ name: 'wakil', title: agent.name, version: VERSION });

/** Speaks MCP for the published agents. It keeps nothing between requests, so any replica can take any. */
export class McpEndpoint {
  private readonly servers = new WeakMap<Request, () => ReturnType<McpEndpoint['serverFor']>>();
  private readonly current = createMcpHandler(
    ({ requestInfo }) => this.servers.get(requestInfo as Request)?.() as ReturnType<McpEndpoint['serverFor']>,
    { legacy: 'reject' },
  );

  constructor(
    private readonly replica: Replica,
    private readonly calls: AgentCalls,
    private readonly toolCalls: ToolCalls,
  ) {}

  isLocal(origin: string): boolean {
    return localhostAllowedOrigins().includes(URL.parse(origin)?.hostname ?? '');
  }

  async serve(exchange: Exchange, headers: IncomingHttpHeaders, body: Json): Promise<McpResponse> {
    const { agent } = this.replica.published(exchange.agentId);
    const plain = plainCallIn(headers, body);
    const reply =
      plain && toolsOf(agent, this.calls).has(plain.name)
        ? await this.call(exchange, agent, plain)
        : undefined;
    if (plain && reply && !isInputRequiredResult(reply))
      return {
        status: 200,
        headers: AS_JSON,
        body: Buffer.from(responseTo(plain, reply, serverInfoOf(agent))),
      };

    const response = await this.throughSdk(headers, body, () => this.serverFor(exchange, agent, reply));
    // No reply stays open: there are no notifications to listen for.
    const bytes = Buffer.from(await response.arrayBuffer());
    return { status: response.status, headers: Object.fromEntries(response.headers), body: bytes };
  }

  private async throughSdk(
    headers: IncomingHttpHeaders,
    parsedBody: Json,
    server: () => ReturnType<McpEndpoint['serverFor']>,
  ): Promise<Response> {
    const shown = HEADERS.flatMap((name): [string, string][] =>
      headers[name] ? [[name, String(headers[name])]] : [],
    );
    const request = new Request('http://wakil/mcp', { method: 'POST', headers: shown });
    if (!(await isLegacyRequest(request, parsedBody))) {
      this.servers.set(request, server);
      return this.current.fetch(request, { parsedBody });
    }
    // The SDK's own fallback for 2025 clients answers in a stream of events, which costs more than plain JSON.
    const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: true });
    await server().connect(transport);
    return transport.handleRequest(request, { parsedBody });
  }

  /** `question` is what a call that has been made already needs to ask of the person. */
  private serverFor(exchange: Exchange, agent: Agent, question?: Reply) {
    const tools = toolsOf(agent, this.calls);
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- McpServer would register every tool anew for each request.
    const server = new Server(serverInfoOf(agent), { capabilities: { tools: {} } });
    server.setRequestHandler('tools/list', () => {
      const { stopped } = this.replica.published(exchange.agentId);
      const isOffered = (name: string) =>
        !stopped.includes(name) &&
        mayStartDirectly(exchange.caller, agent, this.calls.find(agent, name).action);
      return { tools: [...tools.values()].filter(({ name }) => isOffered(name)) };
    });
    server.setRequestHandler('tools/call', ({ params: { name, arguments: args = {} } }, { mcpReq }) => {
      const state = mcpReq.requestState<string>();
      // A call that is under way ends, even if its tool has been removed since.
      if (!tools.has(name) && state === undefined)
        throw new ProtocolError(ProtocolErrorCode.InvalidParams, `There is no tool "${name}".`);
      const { envelope, inputResponses } = mcpReq;
      return (
        question ??
        this.call(exchange, agent, { name, args: args as JsonObject, envelope, state, inputResponses })
      );
    });
    return server;
  }

  private async call(exchange: Exchange, agent: Agent, asked: Asked): Promise<Reply> {
    const { agentId, caller, token, origin } = exchange;
    const { name, envelope, state, inputResponses } = asked;
    const declared = toolsOf(agent, this.calls).has(name) ? this.calls.find(agent, name).call.args : [];
    const request = { agentId, actionId: name, args: withDeclaredNames(declared, asked.args) };
    try {
      return await this.toolCalls.answer({
        agentId,
        caller,
        token,
        origin,
        request,
        envelope,
        state,
        inputResponses,
        rounds: 0,
      });
    } catch (error) {
      if (error instanceof ProtocolError) throw error;
      const { code, message } = problemOf(error, 'MCP tools/call');
      return refusal(`${code}: ${message}`);
    }
  }
}
