import type { Agent, Answer, Fault, KnowledgeAction } from '@wakil/contracts';
import { faultIf } from './check-context';

export type KnownSources = Answer<'knowledge.sources'>;

export const sourceIdsOf = ({ actions = [], flow }: Agent): string[] =>
  [...actions, ...(flow?.nodes ?? [])].flatMap((part) =>
    part.type === 'knowledge' || part.type === 'search' ? part.sources : [],
  );

export function knowledgeFaults({ sources }: KnowledgeAction, known: KnownSources): Fault[] {
  return sources.flatMap((id, index) => {
    const source = known.find((other) => other.id === id);
    return [
      ...faultIf(!source, `sources[${index}]`, `there is no source "${id}"`),
      ...faultIf(
        source?.lookup && sources.length > 1,
        `sources[${index}]`,
        `"${id}" is live and takes its own parameters, so give it an action of its own`,
      ),
    ];
  });
}

/** The agent as it runs. A live source's request is frozen into it, so that a version never changes what it sends. */
export const withLookups = (agent: Agent, known: KnownSources): Agent => ({
  ...agent,
  actions: agent.actions?.map((action) =>
    action.type === 'knowledge'
      ? { ...action, lookup: known.find(({ id }) => id === action.sources[0])?.lookup }
      : action,
  ),
});
