import { isJsonObject } from '@wakil/json';
import { because } from '@wakil/phrases';
import { defaultOperators, Liquid, toValue } from 'liquidjs';
import { kindOf, mismatch, ORDERS } from '../cel/operators';
import { ExpressionError } from '../expression-error';
import type { Locale } from '../locale';
import { compareNumbers, decimalOf, isNumeric } from '../numbers';
import { filtersFor } from './filters';

/** Of Liquid's own. The rest read files, write markup or JSON, or lose digits. */
const KEPT_TAGS = 'if unless case for break continue assign comment raw #'.split(' ');
const KEPT_FILTERS = (
  'default size first last join map where reject sort reverse uniq compact slice split ' +
  'append prepend upcase downcase capitalize strip replace remove truncate'
).split(' ');

/** Without the wrappers in which Liquid keeps its own values. */
export const plainValue = (given: unknown): unknown => (isNumeric(given) ? given : toValue(given));

/** A value as a visitor reads it. One that would show as a blank or as JSON is refused. */
export function textOfValue(given: unknown): string {
  const value = plainValue(given);
  if (Array.isArray(value)) return value.map(textOfValue).join(', ');
  if (value === null || value === undefined || isJsonObject(value))
    throw new ExpressionError(because('expression.wrong_kind', { name: 'a text', kind: kindOf(value) }));
  return isNumeric(value) ? decimalOf(value) : (value as string | boolean).toString();
}

/** Liquid's own say "no" to values that cannot be compared. */
function ordering(operator: string) {
  return (left: unknown, right: unknown): boolean => {
    const areTexts = typeof left === 'string' && typeof right === 'string';
    if (!areTexts && !isNumeric(left) && !isNumeric(right)) throw mismatch(operator, left, right);
    const sign = areTexts
      ? Number(left > right) - Number(left < right)
      : compareNumbers(decimalOf(left), decimalOf(right));
    return ORDERS[operator]?.(sign) === true;
  };
}

/** `write` gives the text for each `{{ }}`. Unless it `isStrict`, a missing value is passed to that as undefined. */
export interface Writing {
  write: (value: unknown) => string;
  isStrict: boolean;
}

function makeEngine(locale: Locale, { write, isStrict }: Writing): Liquid {
  const orderings = Object.fromEntries(Object.keys(ORDERS).map((name) => [name, ordering(name)]));
  const engine = new Liquid({
    strictVariables: isStrict,
    strictFilters: true,
    lenientIf: true,
    ownPropertyOnly: true,
    templates: {},
    memoryLimit: 1_000_000,
    outputEscape: write,
    operators: { ...defaultOperators, ...orderings },
  });
  for (const name of Object.keys(engine.tags))
    if (!KEPT_TAGS.includes(name)) Reflect.deleteProperty(engine.tags, name);
  for (const name of Object.keys(engine.filters))
    if (!KEPT_FILTERS.includes(name)) engine.unregisterFilter(name);
  for (const [name, filter] of Object.entries(filtersFor(locale))) engine.registerFilter(name, filter);
  return engine;
}

const engines = new WeakMap<Writing, Map<string, Liquid>>();

export function engineFor(locale: Locale, writing: Writing): Liquid {
  const key = `${locale.language} ${locale.timeZone}`;
  const known = engines.get(writing) ?? new Map<string, Liquid>();
  const engine = known.get(key) ?? makeEngine(locale, writing);
  engines.set(writing, known.set(key, engine));
  return engine;
}
