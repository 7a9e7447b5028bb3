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
};
