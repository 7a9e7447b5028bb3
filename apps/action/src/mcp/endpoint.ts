import {
  createMcpHandler,
  isLegacyRequest,
  localhostAllowedOrigins,
  ProtocolError,
  ProtocolErrorCode,
  Server,
  WebStandardStreamableHTTPServerTransport,
} from '@modelcontextprotocol/server';
import type { AgentCalls } from '@wakil/agent-calls';
import type { JsonObject } from '@wakil/json';
import { withDeclaredNames } from '@wakil/placeholders';
import { problemOf, type Replica, VERSION } from '@wakil/service';
import { mayStartDirectly } from '../steps/who-may-start';
import { refusal } from './replies';
import type { Exchange } from './tool-call';
import type { ToolCalls } from './tool-calls';
import { toolsOf } from './tools';

/** Speaks MCP for the published agents. It keeps nothing between requests, so any replica can take any. */
export class McpEndpoint {
  private readonly exchanges = new WeakMap<Request, Exchange>();
  private readonly current = createMcpHandler(
    ({ requestInfo }) => this.serverFor(this.exchanges.get(requestInfo as Request) as Exchange),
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

  async serve(exchange: Exchange, request: Request, parsedBody: unknown): Promise<Response> {
    if (!(await isLegacyRequest(request, parsedBody))) {
      this.exchanges.set(request, exchange);
      return this.current.fetch(request, { parsedBody });
    }
    // The SDK's own fallback for 2025 clients answers in a stream of events, which costs more than plain JSON.
    const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: true });
    await this.serverFor(exchange).connect(transport);
    return transport.handleRequest(request, { parsedBody });
  }

  private serverFor(exchange: Exchange) {
    const { agentId, caller } = exchange;
    const { agent, stopped } = this.replica.published(agentId);
    const tools = toolsOf(agent, this.calls);
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- McpServer would register every tool anew for each request.
    const server = new Server(
      { name: 'wakil', title: agent.name, version: VERSION },
      { capabilities: { tools: {} } },
    );
    server.setRequestHandler('tools/list', () => ({
      tools: [...tools.values()].filter(
        ({ name }) =>
          !stopped.includes(name) && mayStartDirectly(caller, agent, this.calls.find(agent, name).action),
      ),
    }));
    server.setRequestHandler('tools/call', async ({ params: { name, arguments: args = {} } }, context) => {
      // A call that is under way ends, even if its tool has been removed since.
      if (!tools.has(name) && context.mcpReq.requestState() === undefined)
        throw new ProtocolError(ProtocolErrorCode.InvalidParams, `There is no tool "${name}".`);
      const declared = tools.has(name) ? this.calls.find(agent, name).call.args : [];
      const request = { agentId, actionId: name, args: withDeclaredNames(declared, args as JsonObject) };
      try {
        return await this.toolCalls.answer({ ...exchange, request, context, rounds: 0 });
      } catch (error) {
        if (error instanceof ProtocolError) throw error;
        const { code, message } = problemOf(error, 'MCP tools/call');
        return refusal(`${code}: ${message}`);
      }
    });
    return server;
  }
}
