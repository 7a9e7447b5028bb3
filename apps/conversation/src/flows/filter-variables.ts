import { type FilterTemplate, isFilterBound, isFlowTemplate, writtenValuesOf } from '@wakil/contracts';
import type { Json, JsonObject } from '@wakil/json';
import { readTypedNumber } from '@wakil/typed';
import type { Turn } from '../current-turn/turn';
import { wholeAnswerIn } from './typed-args';
import { valueIn, wholeIn } from './variables';

/** Null if a part of it is empty, so that `plan-{{q.text}}` never becomes `plan-`. */
function filled(turn: Turn, template: string, isBound: boolean): Json {
  if (wholeIn(turn, template).values.some((value) => value === null || value === '')) return null;
  const value = valueIn(turn, template);
  if (!isBound || typeof value !== 'string' || !wholeAnswerIn(turn, template)) return value;
  const reading = readTypedNumber(value, turn.agent.language ?? 'en');
  return 'value' in reading ? reading.value : null;
}

/**
 * The value of each template in a search node's filters. The action service puts them in their places, together
 * with the context, of which a conversation has only the visible part.
 */
export function filterVariablesIn(turn: Turn, filters: FilterTemplate[] | undefined): JsonObject | undefined {
  const written = writtenValuesOf(filters);
  const isBound = (template: string) =>
    written.some(({ value, comparison }) => value === template && isFilterBound(comparison));
  const templates = written.map(({ value }) => value).filter(isFlowTemplate);
  if (!templates.length) return undefined;
  return Object.fromEntries(
    templates.map((template) => [template, filled(turn, template, isBound(template))]),
  );
}
