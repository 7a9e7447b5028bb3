import type { Json } from '@wakil/json';
import { AnyValue, Choice, Decimal, Flag, Nested, Text } from '../shapes/fields';

export const ARG_TYPES = ['string', 'number', 'boolean', 'enum', 'array', 'object'] as const;
export type ArgType = (typeof ARG_TYPES)[number];

/** What a value must be: an argument's, or that of an item of a list. */
export class ValueRule {
  @Choice(ARG_TYPES) type!: ArgType;
  @Text({ optional: true, max: 4000 }) description?: string;
  @AnyValue({ optional: true, list: { min: 1 }, description: 'The values of an enum' }) options?: Json[];
  @Decimal({ optional: true, description: "The least number, or a string's or list's least length" })
  min?: number;
  @Decimal({ optional: true, description: "The greatest number, or a string's or list's greatest length" })
  max?: number;
  @Flag({ optional: true, description: 'A number must be whole' }) integer?: boolean;
  @Text({ optional: true, max: 1000, description: 'A regular expression that a string must match' })
  pattern?: string;
  @Nested(() => ValueRule, { optional: true, description: "A list's items" }) items?: ValueRule;
  @Nested(() => Arg, { optional: true, list: true, description: "An object's members" }) properties?: Arg[];
}

export class Arg extends ValueRule {
  @Text({ min: 1, max: 128 }) name!: string;
  @Text({ optional: true, min: 1, max: 200, description: 'What a card or a form calls it' }) label?: string;
  @Flag({ optional: true }) required?: boolean;
  @AnyValue({ optional: true }) default?: Json;
  @Flag({ optional: true, description: 'Masked in replies and in the log, like a password' })
  sensitive?: boolean;
  @Flag({
    optional: true,
    description: 'A model may not make its value up. True unless given, for a name like `order_id`',
  })
  grounded?: boolean;
  @Text({ optional: true, min: 1, description: 'A context field that lists the only values allowed' })
  inContext?: string;
}
