import { ExactNumber } from '@wakil/json';
import { because } from '@wakil/phrases';
import { Decimal, Field, Satisfies, Text } from '../shapes/fields';

export type FilterValue = string | number | ExactNumber | boolean;

/** A longer text is searched, and cannot be filtered on. */
export const MAX_FILTER_CHARS = 200;

export const isFilterValue = (value: unknown): value is FilterValue =>
  typeof value === 'string'
    ? value.length <= MAX_FILTER_CHARS
    : typeof value === 'number' || typeof value === 'boolean' || value instanceof ExactNumber;
export const NOT_A_FILTER_VALUE = because('search.bad_filter_value', { max: MAX_FILTER_CHARS });

const Value = (description: string, list?: { min: number; max: number }) =>
  Field(
    { anyOf: [{ type: 'string' }, { type: 'number' }, { type: 'boolean' }] },
    (refuse) => [Satisfies('isFilterValue', isFilterValue, refuse(NOT_A_FILTER_VALUE))],
    { optional: true, description, list },
  );

/** What must hold of one of a record's fields. Of a list, one item must meet it. */
export class Filter {
  @Text({ min: 1, max: 200, description: 'A name in `fields`, with dots for one inside another' })
  field!: string;
  @Value('Case and width make no difference') equals?: FilterValue;
  @Value('Equals any of these', { min: 1, max: 1000 }) oneOf?: FilterValue[];
  @Value('Also holds for a record without the field') differs?: FilterValue;
  @Decimal({ optional: true }) greaterThan?: number;
  @Decimal({ optional: true }) atLeast?: number;
  @Decimal({ optional: true }) lessThan?: number;
  @Decimal({ optional: true }) atMost?: number;
}

/** A filter as it is applied. A placeholder can put a list where a request has one value. */
export type FilledFilter = Omit<Filter, 'equals' | 'differs'> &
  Partial<Record<'equals' | 'differs', FilterValue | FilterValue[]>>;
