import type { Named } from '../wording';

export const SEARCH_FAULTS = {
  'search.sources_unsteady': 'The sources change faster than they can be indexed. Try again.',
  'search.filter_without_comparison': (_: object, named: Named) =>
    `needs a comparison, such as ${named('equals')} or ${named('atMost')}`,
  'search.filter_on_hidden_field': (_: object, named: Named) =>
    `is not in the source's ${named('show')}, so only a builder may filter by it`,
  'search.filter_on_unknown_field': ({ fields }: { fields: readonly string[] }) =>
    `is in no record; their fields are: ${fields.join(', ') || 'none'}`,
  'search.agent_filter_on_unknown_field': ({ field }: { field: string }) =>
    `The search is set up with a filter on "${field}", which no record has. A builder must mend the filter or the source.`,
  'search.unusable_filter_value': ({ written }: { written: string }) =>
    `Nothing was searched, since ${written} is empty or is not a value that its filter can compare.`,
  'search.bad_filter_placeholder': 'can only be a plain value, or {{context.x}} with nothing around it',
  'search.placeholder_as_field': "must be a field's name, and cannot be a placeholder",
  'search.filterable_not_shown': ({ id }: { id: string }, named: Named) =>
    `is not shown by the source "${id}". Add it to that source's ${named('show')}, or filter by it under ${named('filters')}`,
  'search.not_for_live_source': ({ id }: { id: string }) =>
    `is only for synced sources, and "${id}" is live. Use an HTTP action for a request that depends on the visitor`,
  'search.bad_filter_value': ({ max }: { max: number }) =>
    `must be a number, true, false or a text of at most ${max} characters`,
};
