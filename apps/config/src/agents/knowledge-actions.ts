import {
  type Action,
  type Agent,
  type Answer,
  type Fault,
  faultIf,
  type KnowledgeAction,
} from '@wakil/contracts';
import { sourcesOf } from '@wakil/flow';
import { because } from '@wakil/phrases';

export type KnownSources = Answer<'knowledge.sources'>;

export const sourceIdsOf = ({ actions = [], flow }: Agent): string[] => [
  ...actions.flatMap((action) => (action.type === 'knowledge' ? action.sources : [])),
  ...(flow?.nodes ?? []).flatMap(sourcesOf),
];

export function knowledgeFaults({ sources }: KnowledgeAction, known: KnownSources): Fault[] {
  return sources.flatMap((id, index) => {
    const source = known.find((other) => other.id === id);
    return [
      ...faultIf(!source, `sources[${index}]`, because('agent.source_missing', { id })),
      ...faultIf(
        source?.lookup && sources.length > 1,
        `sources[${index}]`,
        because('agent.live_source_shared', { id }),
      ),
    ];
  });
}

export const withLookup = (action: Action, known: KnownSources): Action =>
  action.type === 'knowledge'
    ? { ...action, lookup: known.find(({ id }) => id === action.sources[0])?.lookup }
    : action;

/** The agent as it runs. A live source's request is frozen into it, so that a version never changes what it sends. */
export const withLookups = (agent: Agent, known: KnownSources): Agent => ({
  ...agent,
  actions: agent.actions?.map((action) => withLookup(action, known)),
});
