import type { Cause } from '../wording';

export const VALUE_FAULTS = {
  'value.not_object': 'must be an object',
  'value.not_list': 'must be a list',
  'value.required': 'is required',
  'value.below_minimum': ({ min }: { min: number }) => `must be at least ${min}`,
  'value.above_maximum': ({ max }: { max: number }) => `may be at most ${max}`,
  'value.too_few_items': ({ min }: { min: number }) => `must have at least ${min} item(s)`,
  'value.not_whole': 'must be a whole number',
  'value.not_boolean': 'must be true or false',
  'value.not_one_of': ({ choices }: { choices: readonly string[] }) =>
    `must be one of: ${choices.join(', ')}`,
  'value.bad_item': ({ cause }: { cause: Cause }) => `each item ${cause}`,
  'value.too_many_items': ({ max }: { max: number }) => `may have at most ${max} items`,
  'value.not_string': 'must be a string; a number needs quotes',
  'value.not_storable': 'must not hold a NUL or half a surrogate pair',
  'value.empty': 'must not be empty',
  'value.too_long': ({ max }: { max: number }) => `may have at most ${max} characters`,
  'value.not_number': 'must be a number',
  'value.not_time': 'must be a time like 2027-01-31T09:00:00Z',
  'value.name_repeated': 'has two entries with the same name',
  'value.not_text_map': 'must have only strings as values; put numbers in quotes',
  'value.unknown_field': ({ fields }: { fields: readonly string[] }) =>
    `is not a known field; the fields are: ${fields.join(', ')}`,
};
