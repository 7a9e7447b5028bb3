import {
  boundOf,
  contextFieldIn,
  FILTER_BOUNDS,
  type FilledFilter,
  type FilterTemplate,
  type FilterValue,
  isFilterValue,
  isFlowTemplate,
} from '@wakil/contracts';
import { CallError } from '@wakil/http-call';
import type { Json, JsonObject } from '@wakil/json';
import { because } from '@wakil/phrases';

export interface FilterInput {
  context?: JsonObject;
  /** What the flow has filled each of a node's templates with. */
  variables?: JsonObject;
}

const isBlank = (value: Json) => value === null || (typeof value === 'string' && !value.trim());

const memberOf = (holder: JsonObject | undefined, name: string): Json =>
  holder && Object.hasOwn(holder, name) ? (holder[name] ?? null) : null;

/** A refusal names the placeholder, and never its value. */
const unusable = (written: FilterValue) =>
  new CallError('unsendable_value', because('search.unusable_filter_value', { written: String(written) }));

function valueOf(written: FilterValue, { context, variables }: FilterInput): Json {
  const field = contextFieldIn(written);
  if (!field) return isFlowTemplate(written) ? memberOf(variables, written) : written;
  const value = memberOf(context, field);
  if (isBlank(value)) throw new CallError('context_missing', because('call.context_missing', { field }));
  return value;
}

function valuesOf(written: FilterValue, input: FilterInput): FilterValue[] {
  const value = valueOf(written, input);
  if (value === written) return [written];
  return (Array.isArray(value) ? value : [value]).map((item) => {
    if (isBlank(item) || !isFilterValue(item)) throw unusable(written);
    return item;
  });
}

function fillFilter(template: FilterTemplate, input: FilterInput): FilledFilter {
  const filled: FilledFilter = { field: template.field };
  for (const comparison of ['equals', 'oneOf', 'differs'] as const) {
    const written = template[comparison];
    if (written !== undefined) filled[comparison] = [written].flat().flatMap((one) => valuesOf(one, input));
  }
  for (const comparison of FILTER_BOUNDS) {
    const written = template[comparison];
    if (written === undefined) continue;
    filled[comparison] = boundOf(valueOf(written, input));
    if (filled[comparison] === undefined) throw unusable(written);
  }
  return filled;
}

/** Throws for a value that is missing or unusable, since a filter that was left out would find more. */
export const fillFilters = (templates: FilterTemplate[], input: FilterInput): FilledFilter[] =>
  templates.map((template) => fillFilter(template, input));
