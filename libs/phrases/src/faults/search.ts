export const SEARCH_FAULTS = {
  'search.sources_unsteady': 'The sources change faster than they can be indexed. Try again.',
  'search.filter_without_comparison': 'needs a comparison, such as equals or atMost',
  'search.filter_on_hidden_field': "is not in the source's show, so only a builder may filter by it",
  'search.filter_on_unknown_field': ({ fields }: { fields: readonly string[] }) =>
    `is in no record; their fields are: ${fields.join(', ') || 'none'}`,
  'search.bad_filter_value': ({ max }: { max: number }) =>
    `must be a number, true, false or a text of at most ${max} characters`,
};
