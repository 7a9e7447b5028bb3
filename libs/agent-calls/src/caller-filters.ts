// The filters that a model, or any other caller, may add to a knowledge action's own.
import {
  type Arg,
  type Fault,
  faultIf,
  type FilledFilter,
  type Filter,
  FILTER_BOUNDS,
  FILTER_COMPARISONS,
  type FilterValue,
  MAX_FILTER_CHARS,
  MAX_FILTERS,
} from '@wakil/contracts';
import { isJsonObject, type Json, type JsonObject, textOf } from '@wakil/json';
import { because } from '@wakil/phrases';

// Providers want one type for each member of a tool's schema, so a value is a text.
const VALUE = { type: 'string', min: 1, max: MAX_FILTER_CHARS } as const;

export const filtersArg = (fields: string[]): Arg => ({
  name: 'filters',
  type: 'array',
  description:
    'Only for limits that the visitor states, such as a highest price. Each has a field and a comparison, and all must hold.',
  max: MAX_FILTERS,
  items: {
    type: 'object',
    properties: [
      { name: 'field', type: 'enum', options: fields, required: true },
      { name: 'equals', ...VALUE },
      { name: 'oneOf', type: 'array', items: VALUE, min: 1, max: 100 },
      { name: 'differs', ...VALUE },
      ...FILTER_BOUNDS.map((name) => ({ name, type: 'number' as const })),
    ],
  },
});

function asText(value: Json): Json {
  if (Array.isArray(value)) return value.map(asText);
  return value === null || isJsonObject(value) ? value : textOf(value);
}

/** Takes `equals: true` and `oneOf: [1.5]` too, as the search route does. */
export function withTextValues(args: JsonObject): JsonObject {
  if (!Array.isArray(args.filters)) return args;
  const filters = args.filters.map((filter) => {
    if (!isJsonObject(filter)) return filter;
    const { equals = null, oneOf = null, differs = null } = filter;
    return { ...filter, equals: asText(equals), oneOf: asText(oneOf), differs: asText(differs) };
  });
  return { ...args, filters };
}

/** The arguments have been checked against `filtersArg`. */
const filtersIn = (args: JsonObject) => (args.filters ?? []) as unknown as Filter[];

export const callerFilterFaults = (args: JsonObject): Fault[] =>
  filtersIn(args).flatMap((filter, place) =>
    faultIf(
      FILTER_COMPARISONS.every((comparison) => filter[comparison] === undefined),
      `args.filters[${place}]`,
      because('search.filter_without_comparison'),
    ),
  );

/** "12" is also taken as the amount, so that it finds "12.00". */
const readings = (text: FilterValue): FilterValue[] =>
  Number.isFinite(Number(text)) && String(Number(text)) === text ? [text, Number(text)] : [text];

const valuesOf = (given?: FilterValue | FilterValue[]) =>
  given === undefined ? undefined : [given].flat().flatMap(readings);

export const callerFiltersOf = (args: JsonObject): FilledFilter[] =>
  filtersIn(args).map((filter) => ({
    ...filter,
    equals: valuesOf(filter.equals),
    oneOf: valuesOf(filter.oneOf),
    differs: valuesOf(filter.differs),
  }));
