// The filters of a knowledge action or a search node, whose values may be placeholders.
import { ExactNumber, type Json } from '@wakil/json';
import { because } from '@wakil/phrases';
import { Field, Satisfies, Text } from '../shapes/fields';
import { type FilterValue, isFilterValue, NOT_A_FILTER_VALUE } from './filter';

export const FILTER_BOUNDS = ['greaterThan', 'atLeast', 'lessThan', 'atMost'] as const;
export const FILTER_COMPARISONS = ['equals', 'oneOf', 'differs', ...FILTER_BOUNDS] as const;
export type FilterComparison = (typeof FILTER_COMPARISONS)[number];

export const isFilterBound = (comparison: string): boolean =>
  FILTER_BOUNDS.some((bound) => bound === comparison);

export const MAX_FILTERS = 20;
const MAX_VALUES = 1000;
const SCALAR = [{ type: 'string' }, { type: 'number' }, { type: 'boolean' }];

/** As the API's client declares it. A number that keeps its many digits counts as a number. */
type Scalar = Exclude<FilterValue, ExactNumber>;

const isValues = (value: unknown) =>
  Array.isArray(value)
    ? value.length > 0 && value.length <= MAX_VALUES && value.every(isFilterValue)
    : isFilterValue(value);

const Values = (description: string) =>
  Field(
    { anyOf: [...SCALAR, { type: 'array', items: { anyOf: SCALAR }, minItems: 1, maxItems: MAX_VALUES }] },
    (refuse) => [Satisfies('isFilterValues', isValues, refuse(NOT_A_FILTER_VALUE))],
    { optional: true, description },
  );

const Bound = () =>
  Field(
    { anyOf: [{ type: 'number' }, { type: 'string' }] },
    (refuse) => [Satisfies('isFilterValue', isFilterValue, refuse(because('value.not_number')))],
    { optional: true, description: 'A number, or a placeholder for one' },
  );

/** A filter in which a value may be `{{context.x}}`, or in a node a variable of the flow. */
export class FilterTemplate {
  @Text({ min: 1, max: 200, description: 'A name in `fields`, with dots for one inside another' })
  field!: string;
  @Values('Equals this, or any of a list') equals?: Scalar | Scalar[];
  @Values('Equals any of these. A placeholder may stand for a list') oneOf?: Scalar | Scalar[];
  @Values('Equals none of these. Also holds for a record without the field')
  differs?: Scalar | Scalar[];
  @Bound() greaterThan?: number | string;
  @Bound() atLeast?: number | string;
  @Bound() lessThan?: number | string;
  @Bound() atMost?: number | string;
}

/** One value of one filter. `path` is like `filters[0].oneOf[1]`. */
export interface WrittenValue {
  path: string;
  comparison: FilterComparison;
  value: FilterValue;
}

export const writtenValuesOf = (filters: FilterTemplate[] = []): WrittenValue[] =>
  filters.flatMap((filter, place) =>
    FILTER_COMPARISONS.flatMap((comparison) => {
      const [path, written] = [`filters[${place}].${comparison}`, filter[comparison]];
      if (Array.isArray(written))
        return written.map((value, index) => ({ path: `${path}[${index}]`, comparison, value }));
      return written === undefined ? [] : { path, comparison, value: written };
    }),
  );

/** The field that a value names, if it is `{{context.x}}` and nothing else. */
export const contextFieldIn = (value: FilterValue): string | undefined =>
  typeof value === 'string' ? /^\s*\{\{\s*context\.([^\s{}|]+)\s*\}\}\s*$/.exec(value)?.[1] : undefined;

/** Whether it is any other template. Only a flow can fill those. */
export const isFlowTemplate = (value: FilterValue): value is string =>
  typeof value === 'string' && /\{[{%]/.test(value) && !contextFieldIn(value);

export const contextOfFilters = (filters: FilterTemplate[] | undefined): string[] => [
  ...new Set(writtenValuesOf(filters).flatMap(({ value }) => contextFieldIn(value) ?? [])),
];

/** A number, or a text that is a plain one, as APIs and tokens often write amounts. */
export function boundOf(value: Json | undefined): number | undefined {
  const isNumeral = typeof value === 'string' && /^-?\d+(\.\d+)?$/.test(value.trim());
  const number = isNumeral || typeof value === 'number' || value instanceof ExactNumber ? Number(value) : NaN;
  return Number.isFinite(number) ? number : undefined;
}
