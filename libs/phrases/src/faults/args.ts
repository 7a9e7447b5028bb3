import type { Named } from '../wording';

export const ARGS_FAULTS = {
  'args.unknown': ({ names }: { names: string[] }) =>
    `is not known; ${names.length ? `the names are: ${names.join(', ')}` : 'none is taken'}`,
  'args.too_few_characters': ({ min }: { min: number }) => `must have at least ${min} character(s)`,
  'args.too_many_characters': ({ max }: { max: number }) => `may have at most ${max} character(s)`,
  'args.too_many_items': ({ max }: { max: number }) => `may have at most ${max} item(s)`,
  'args.ambiguous_number':
    'is ambiguous: its separator could mark thousands or decimals. Write thousands as 1500, and decimals as 1.5000 or as a JSON number',
  'args.not_number': 'must be a number like 1500 or 2.5, with no unit or leading zero',
  'args.not_string': 'must be a string',
  'args.half_surrogate': 'must not hold half a surrogate pair',
  'args.pattern_mismatch': ({ pattern }: { pattern: string }) => `must match the pattern ${pattern}`,
  'args.rule_for_other_type': ({ types }: { types: readonly string[] }) =>
    `applies only to the type ${types.join(', ')}; remove it or change the type`,
  'args.options_required': 'is required for an enum',
  'args.min_above_max': (_: object, named: Named) => `is greater than ${named('max')}`,
  'args.bad_pattern': 'must be a regular expression with no lookaround or backreference',
  'args.declared_twice': ({ name }: { name: string }) => `"${name}" is declared twice`,
  'args.reserved_name': 'is reserved; choose another',
};
