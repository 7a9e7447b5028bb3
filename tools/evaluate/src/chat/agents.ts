import type { Agent, Arg, EntryPage, HttpAction, ValueRule } from '@wakil/contracts';
import { setTimeout } from 'node:timers/promises';
import type { Server } from '../retrieval/server';

/** The ids of an agent's two copies. */
export const GUARDED = 'guarded';
export const UNGUARDED = 'unguarded';

const LOG_WAIT_MS = 10_000;

function ungrounded<Rule extends ValueRule & Partial<Arg>>(rule: Rule, idNames: string[]): Rule {
  return {
    ...rule,
    ...(idNames.includes(rule.name ?? '') && { grounded: false }),
    items: rule.items && ungrounded(rule.items, idNames),
    properties: rule.properties?.map((member) => ungrounded(member, idNames)),
  };
}

/** Publishes the agent as it is, and again with `grounded: false` on the arguments of these names. */
export async function publishBoth(
  server: Server,
  agent: Omit<Agent, 'actions'> & { actions: HttpAction[] },
  idNames: string[],
): Promise<void> {
  const unguarded = agent.actions.map((action) => ({
    ...action,
    args: action.args?.map((arg) => ungrounded(arg, idNames)),
  }));
  for (const [id, actions] of Object.entries({ [GUARDED]: agent.actions, [UNGUARDED]: unguarded })) {
    await server.send('PUT', `/v1/agents/${id}`, { ...agent, allowedHosts: ['127.0.0.1'], actions });
    await server.send('POST', `/v1/agents/${id}/publish`);
  }
}

/** How many refusals of an id the agent's log has. The log is written a moment later, so this waits for `expected`. */
export async function loggedRefusals(server: Server, agentId: string, expected: number): Promise<number> {
  const path = `/v1/audit/entries?type=wakil.conversation.id_refused&agentId=${agentId}&limit=1000`;
  const deadline = Date.now() + LOG_WAIT_MS;
  for (;;) {
    const { items } = await server.send<EntryPage>('GET', path);
    if (items.length >= expected || Date.now() > deadline) return items.length;
    await setTimeout(100);
  }
}
