import {
  type Action,
  type Agent,
  type Answer,
  type Fault,
  faultIf,
  type KnowledgeAction,
  showsField,
} from '@wakil/contracts';
import { sourcesOf } from '@wakil/flow';
import { because } from '@wakil/phrases';
import { filterFaults } from './check-filters';

export type KnownSources = Answer<'knowledge.sources'>;

export const sourceIdsOf = ({ actions = [], flow }: Agent): string[] => [
  ...actions.flatMap((action) => (action.type === 'knowledge' ? action.sources : [])),
  ...(flow?.nodes ?? []).flatMap(sourcesOf),
];

function sourceFaults({ sources }: KnowledgeAction, known: KnownSources): Fault[] {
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

/** A live source is not searched, and its request is the same for every visitor. */
function liveFaults(action: KnowledgeAction, id: string): Fault[] {
  const settings = {
    private: action.private,
    filters: action.filters?.length,
    filterable: action.filterable?.length,
  };
  return Object.entries(settings).flatMap(([path, isSet]) =>
    faultIf(isSet, path, because('search.not_for_live_source', { id })),
  );
}

/** A few filters on a hidden field would tell its value. */
const filterableFaults = ({ filterable = [] }: KnowledgeAction, { id, visibility }: KnownSources[number]) =>
  filterable.flatMap((field, index) =>
    faultIf(
      visibility && !showsField(visibility, field),
      `filterable[${index}]`,
      because('search.filterable_not_shown', { id }),
    ),
  );

export const knowledgeFaults = (action: KnowledgeAction, agent: Agent, known: KnownSources): Fault[] => [
  ...sourceFaults(action, known),
  ...filterFaults(action, agent),
  ...known
    .filter(({ id }) => action.sources.includes(id))
    .flatMap((source) => (source.lookup ? liveFaults(action, source.id) : filterableFaults(action, source))),
];

export const withLookup = (action: Action, known: KnownSources): Action =>
  action.type === 'knowledge'
    ? { ...action, lookup: known.find(({ id }) => id === action.sources[0])?.lookup }
    : action;

/** The agent as it runs. A live source's request is frozen into it, so that a version never changes what it sends. */
export const withLookups = (agent: Agent, known: KnownSources): Agent => ({
  ...agent,
  actions: agent.actions?.map((action) => withLookup(action, known)),
});
