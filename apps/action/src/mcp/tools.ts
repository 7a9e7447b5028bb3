import type { Tool } from '@modelcontextprotocol/server';
import { type AgentCall, type AgentCalls, changesSomething } from '@wakil/agent-calls';
import { type Agent, sessionActionIds } from '@wakil/contracts';
import { withLongNumbersAsText } from '@wakil/json';
import { argsSchema } from '@wakil/placeholders';

function toolOf(target: AgentCall): Tool {
  const { action, call } = target;
  const changes = changesSomething(target);
  return {
    name: action.id,
    title: action.name,
    description: action.whenToUse ?? action.name,
    inputSchema: withLongNumbersAsText(argsSchema(call.args)) as Tool['inputSchema'],
    annotations: {
      readOnlyHint: !changes,
      destructiveHint: changes,
      idempotentHint: !changes,
      openWorldHint: !('search' in call),
    },
  };
}

// A version never changes, so its tools are described once.
const described = new WeakMap<Agent, Map<string, Tool>>();

/** By name. A page action needs a page, and a login's steps run only through the session service. */
export function toolsOf(agent: Agent, calls: AgentCalls): Map<string, Tool> {
  let tools = described.get(agent);
  if (!tools) {
    const hidden = sessionActionIds(agent);
    const offered = (agent.actions ?? []).filter(({ id, type }) => type !== 'page' && !hidden.includes(id));
    described.set(
      agent,
      (tools = new Map(offered.map((action) => [action.id, toolOf(calls.prepare(agent, action))]))),
    );
  }
  return tools;
}
