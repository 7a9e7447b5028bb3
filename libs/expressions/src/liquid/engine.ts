import { isJsonObject } from '@wakil/json';
import { because } from '@wakil/phrases';
import { type Context, defaultOperators, Liquid, toValue } from 'liquidjs';
import { kindOf, mismatch, ORDERS } from '../cel/operators';
import { ExpressionError } from '../expression-error';
import type { Locale } from '../locale';
import { compareNumbers, decimalOf, isNumberText, isNumeric } from '../numbers';
import { filtersFor } from './filters';
import { TypedAnswer } from './typed-answer';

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
  return (one: unknown, other: unknown): boolean => {
    const [left, right] = [TypedAnswer.asNumber(one), TypedAnswer.asNumber(other)];
    const areNumbers = isNumeric(left) || isNumeric(right) || (isNumberText(left) && isNumberText(right));
    const areTexts = !areNumbers && typeof left === 'string' && typeof right === 'string';
    if (!areTexts && !areNumbers) throw mismatch(operator, left, right);
    const sign = areTexts
      ? Number(left > right) - Number(left < right)
      : compareNumbers(decimalOf(left), decimalOf(right));
    return ORDERS[operator]?.(sign) === true;
  };
}

type Operator = (left: unknown, right: unknown, context: Context) => boolean;

/** Liquid's own, except that a typed answer takes the form of the other side, and that a number equals its text. */
function matching(name: string): Operator {
  const operator = defaultOperators[name] as Operator;
  return (left, right, context) => {
    const sides = [left, right];
    const isTyped = sides.some((side) => side instanceof TypedAnswer);
    const asNumbers = name !== 'contains' && sides.some(isNumeric);
    const [one, other] = sides.map((side) =>
      !isTyped ? side : asNumbers ? TypedAnswer.asNumber(side) : TypedAnswer.folded(side),
    );
    if (asNumbers && [one, other].every((side) => isNumeric(side) || isNumberText(side)))
      return (compareNumbers(decimalOf(one), decimalOf(other)) === 0) === (name === '==');
    return operator(one, other, context);
  };
}

/** Any other filter of Wakil's own takes numbers. */
const TIME_FILTERS = ['date', 'time', 'datetime'];

/** `write` gives the text for each `{{ }}`. Unless it `isStrict`, a missing value is passed to that as undefined. */
export interface Writing {
  write: (value: unknown) => string;
  isStrict: boolean;
}

function makeEngine(locale: Locale, { write, isStrict }: Writing): Liquid {
  const orderings = Object.fromEntries(Object.keys(ORDERS).map((name) => [name, ordering(name)]));
  const matchings = Object.fromEntries(['==', '!=', 'contains'].map((name) => [name, matching(name)]));
  const engine = new Liquid({
    strictVariables: isStrict,
    strictFilters: true,
    lenientIf: true,
    ownPropertyOnly: true,
    templates: {},
    memoryLimit: 1_000_000,
    outputEscape: write,
    operators: { ...defaultOperators, ...orderings, ...matchings },
  });
  for (const name of Object.keys(engine.tags))
    if (!KEPT_TAGS.includes(name)) Reflect.deleteProperty(engine.tags, name);
  for (const name of Object.keys(engine.filters))
    if (!KEPT_FILTERS.includes(name)) engine.unregisterFilter(name);
  for (const [name, filter] of Object.entries(filtersFor(locale))) {
    const read = (value: unknown) =>
      TIME_FILTERS.includes(name) ? plainValue(value) : TypedAnswer.asNumber(value);
    engine.registerFilter(name, (value: unknown, arg: unknown) =>
      filter(read(value), name === 'money' ? plainValue(arg) : read(arg)),
    );
  }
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
