// What a knowledge action and a search node must meet, if they have filters.
import {
  type Agent,
  boundOf,
  contextFieldIn,
  contextFieldsOf,
  type Fault,
  faultIf,
  faultsAt,
  type FilterTemplate,
  isFilterBound,
  isFlowTemplate,
  type KnowledgeAction,
  writtenValuesOf,
  type WrittenValue,
} from '@wakil/contracts';
import { because, type Reason } from '@wakil/phrases';

type Search = Pick<KnowledgeAction, 'filters' | 'private'>;

function valueFault(
  { value, comparison }: WrittenValue,
  search: Search,
  agent: Agent,
  isNode: boolean,
): Reason | undefined {
  const name = contextFieldIn(value);
  if (name) {
    if (!search.private) return because('template.context_needs_private', { name });
    const fields = contextFieldsOf(agent);
    return fields.includes(name) ? undefined : because('template.unknown_context_field', { name, fields });
  }
  // A request reads `<tier>` as a placeholder. Here it would be a text from which every record differs.
  if (typeof value === 'string' && /^<\w+>$/.test(value)) return because('search.bad_filter_placeholder');
  // A node's templates are checked with the rest of its flow.
  if (isFlowTemplate(value)) return isNode ? undefined : because('search.bad_filter_placeholder');
  return isFilterBound(comparison) && boundOf(value) === undefined ? because('value.not_number') : undefined;
}

const ownFaults = (filter: FilterTemplate, place: number): Fault[] => [
  ...faultIf(
    !writtenValuesOf([filter]).length,
    `filters[${place}]`,
    because('search.filter_without_comparison'),
  ),
  ...faultIf(/\{[{%]/.test(filter.field), `filters[${place}].field`, because('search.placeholder_as_field')),
];

export const filterFaults = (search: Search, agent: Agent, { isNode = false } = {}): Fault[] => [
  ...(search.filters ?? []).flatMap(ownFaults),
  ...writtenValuesOf(search.filters).flatMap((written) =>
    faultsAt(written.path, valueFault(written, search, agent, isNode)),
  ),
];
