// Wakil's own functions, and those of CEL's that it replaces so that they are exact, bounded, or know the time zone.
import { Environment, type ParseResult } from '@marcbachmann/cel-js';
import { because } from '@wakil/phrases';
import { foldText } from '@wakil/typed';
import { RE2JS } from 're2js';
import type { Budget } from '../budget';
import { ExpressionError } from '../expression-error';
import { decimalOf, isNumeric, numberOf, wholePartOf } from '../numbers';
import { timeOf } from '../times';
import { kindOf, operate } from './operators';
import { asTyped, comparable, TypedText } from './typed-text';

export interface Evaluation {
  budget: Budget;
  timeZone: string;
}

const TIME_STEPS = 150;
const CONVERSION_STEPS = 80;
/** Of the patterns, and of the durations, that are kept once they have been read. */
const MAX_KEPT = 1000;
const DURATION = /^-?(\d{1,9}(\.\d{1,9})?(ms|s|m|h|d)){1,5}$/;

const patterns = new Map<string, RE2JS>();
const durations = new Map<unknown, unknown>();
let readDuration: ParseResult | undefined;

export const wrongKind = (name: string, value: unknown): ExpressionError =>
  new ExpressionError(because('expression.wrong_kind', { name, kind: kindOf(value) }));

function textIn(name: string, given: unknown): string {
  const value = asTyped(given);
  if (typeof value !== 'string') throw wrongKind(name, value);
  return value;
}

function listIn(name: string, value: unknown): unknown[] {
  if (!Array.isArray(value)) throw wrongKind(name, value);
  return value;
}

/** RE2, as CEL's specification has it. JavaScript's own can take for ever. */
export function patternOf(source: string): RE2JS {
  const known = patterns.get(source);
  if (known) return known;
  if (patterns.size >= MAX_KEPT) patterns.clear();
  try {
    const pattern = RE2JS.compile(source);
    patterns.set(source, pattern);
    return pattern;
  } catch {
    throw new ExpressionError(because('expression.bad_pattern'));
  }
}

/** CEL's durations stop at hours, and a company's rules are mostly about days. */
export function durationOf(value: unknown): unknown {
  if (durations.has(value)) return durations.get(value);
  if (typeof value !== 'string' || !DURATION.test(value))
    throw new ExpressionError(because('expression.not_duration'));
  readDuration ??= new Environment({ unlistedVariablesAreDyn: true }).parse('duration(text)');
  const text = value.replace(/([\d.]+)d/g, (_, days: string) => `${Number(days) * 24}h`);
  if (durations.size >= MAX_KEPT) durations.clear();
  return durations.set(value, readDuration({ text })).get(value);
}

type Implementation = (evaluation: Evaluation, ...args: unknown[]) => unknown;

const conversion =
  (convert: (value: unknown) => unknown): Implementation =>
  ({ budget }, value) => {
    budget.spend(CONVERSION_STEPS);
    budget.spendOn(asTyped(value));
    return convert(value);
  };

const numberIn = (value: unknown) => (value instanceof TypedText ? value.beside(0, true) : value);

const searching =
  (name: 'includes' | 'startsWith' | 'endsWith'): Implementation =>
  ({ budget }, value, part) => {
    budget.spendOn(asTyped(value));
    const [text = '', sought = ''] = comparable(value, part, false).map((one) =>
      textIn(name === 'includes' ? 'contains' : name, one),
    );
    if (name === 'includes') budget.spendOnSearch(text, sought);
    return text[name](sought);
  };

/** By name and count of arguments. A method's receiver is its first. */
export const FUNCTIONS: Record<string, Implementation | undefined> = {
  'int/1': conversion((value) =>
    value instanceof Date ? BigInt(Math.floor(+value / 1000)) : wholePartOf(numberIn(value)),
  ),
  'double/1': conversion((value) => numberOf(numberIn(value))),
  'string/1': conversion((value) => {
    if (isNumeric(value)) return decimalOf(value);
    if (value instanceof Date) return value.toISOString();
    return typeof value === 'boolean' ? String(value) : textIn('string', value);
  }),
  'contains/2': searching('includes'),
  'startsWith/2': searching('startsWith'),
  'endsWith/2': searching('endsWith'),
  'duration/1': ({ budget }, value) => {
    budget.spend(TIME_STEPS);
    return durationOf(value);
  },
  'timestamp/1': ({ budget, timeZone }, value) => {
    budget.spend(TIME_STEPS);
    return timeOf(asTyped(value), timeZone);
  },
  'matches/2': ({ budget }, value, source) => {
    const [text, pattern] = [textIn('matches', value), patternOf(source as string)];
    budget.spend((text.length * pattern.programSize()) / 2);
    return pattern.test(text) || (value instanceof TypedText && pattern.test(foldText(text)));
  },
  'sum/1': ({ budget }, list) =>
    listIn('sum', list).reduce((sum, item) => operate('+', sum, item, budget), 0),
  'join/2': ({ budget }, list, separator) => {
    const texts = listIn('join', list).map((item) => textIn('join', item));
    for (const text of texts) {
      budget.spend(1);
      budget.spendOn(text);
      budget.spendOn(separator);
    }
    return texts.join(textIn('join', separator));
  },
  'join/1': (evaluation, list) => FUNCTIONS['join/2']?.(evaluation, list, ''),
};
