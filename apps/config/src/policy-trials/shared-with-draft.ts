// Which of a draft's arguments and lookups meant the same in an earlier version, so that the log's values stand for them.
import { callOf } from '@wakil/agent-calls/call-of';
import type { Agent, SharedWithDraft } from '@wakil/contracts';
import type { CompiledRead, Policy } from '@wakil/rules';
import { isDeepStrictEqual } from 'node:util';

const actionIn = (agent: Agent, id: string) => agent.actions?.find((action) => action.id === id);

/** The settings of a read that can change its result. */
function readIn(agent: Agent, id: string) {
  const { name, whenToUse, direct, confirm, ...settings } = actionIn(agent, id) ?? {};
  return settings;
}

export function sharedWithDraft(draft: Policy, earlier: Agent): Omit<SharedWithDraft, 'publishedAt'> {
  const action = actionIn(earlier, draft.action.id);
  if (!action) return { args: [], lookups: {} };

  function earlierName({ name, actionId, after }: CompiledRead): string | undefined {
    const drawsOnSame = draft.lookups.every(
      (other) => !after.includes(other.name) || earlierName(other) === other.name,
    );
    if (!drawsOnSame || !isDeepStrictEqual(readIn(draft.agent, actionId), readIn(earlier, actionId)))
      return undefined;
    const args = draft.action.lookups?.[name]?.args ?? {};
    return Object.entries(action?.lookups ?? {}).find(
      ([, lookup]) => lookup.action === actionId && isDeepStrictEqual(lookup.args ?? {}, args),
    )?.[0];
  }

  const declared = callOf(earlier, action).args;
  return {
    args: draft.args
      .filter(({ name, type }) => declared.some((arg) => arg.name === name && arg.type === type))
      .map(({ name }) => name),
    lookups: Object.fromEntries(
      draft.lookups.flatMap((lookup) => {
        const name = earlierName(lookup);
        return name ? [[lookup.name, name]] : [];
      }),
    ),
  };
}
