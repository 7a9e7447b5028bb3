import type { ValueRule } from '@wakil/contracts';
import { ExactNumber, type Json, stringifyJson } from '@wakil/json';
import { because, type Reason } from '@wakil/phrases';
import { plainForms, readTypedNumber } from '@wakil/typed';
import type { RE2JS } from 're2js';
import { compilePattern } from './pattern';

/** A message never quotes the value, which may be a password. */
export type Reading = { value: Json } | { fault: Reason };

const patterns = new WeakMap<ValueRule, RE2JS | undefined>();

const isNumber = (value: Json) => typeof value === 'number' || value instanceof ExactNumber;
const isWhole = (value: number | ExactNumber) =>
  typeof value === 'number' ? Number.isInteger(value) : /^-?\d+(\.0+)?$/.test(value.toString());

const BOUNDS = {
  number: ['value.below_minimum', 'value.above_maximum'],
  string: ['args.too_few_characters', 'args.too_many_characters'],
  array: ['value.too_few_items', 'args.too_many_items'],
} as const;

export function boundsFault({ min, max }: ValueRule, size: number, type: keyof typeof BOUNDS) {
  if (min !== undefined && size < min) return because(BOUNDS[type][0], { min });
  if (max !== undefined && size > max) return because(BOUNDS[type][1], { max });
  return undefined;
}

function number(rule: ValueRule, given: Json): Reading {
  let value = given;
  // A unit would be dropped, and only a visitor's own answer may lose one.
  if (typeof given === 'string' && /^[-+]?\d[\d.,]*$/.test(plainForms(given))) {
    const reading = readTypedNumber(given);
    if ('value' in reading) value = reading.value;
    else if (reading.fault === 'ambiguous') return { fault: because('args.ambiguous_number') };
  }
  if (!isNumber(value)) return { fault: because('args.not_number') };
  if (rule.integer && !isWhole(value)) return { fault: because('value.not_whole') };
  const fault = boundsFault(rule, Number(value), 'number');
  return fault ? { fault } : { value };
}

/** A text that fits only in its plain forms, such as a postal code from a Japanese keyboard, is taken in those. */
function string(rule: ValueRule, given: Json): Reading {
  const reading = exactString(rule, given);
  if ('value' in reading || typeof given !== 'string' || !/\P{ASCII}/u.test(given)) return reading;
  const plain = exactString(rule, plainForms(given));
  return 'value' in plain ? plain : reading;
}

function exactString(rule: ValueRule, given: Json): Reading {
  // Ids often arrive as numbers. A whole number has one spelling; 1.50 has several.
  const value = isNumber(given) && /^\d+$/.test(given.toString()) ? given.toString() : given;
  if (typeof value !== 'string') return { fault: because('args.not_string') };
  if (/\p{Surrogate}/u.test(value)) return { fault: because('args.half_surrogate') };
  if (rule.min !== undefined || rule.max !== undefined) {
    const fault = boundsFault(rule, Array.from(value).length, 'string');
    if (fault) return { fault };
  }
  if (rule.pattern === undefined) return { value };
  if (!patterns.has(rule)) patterns.set(rule, compilePattern(rule.pattern));
  return patterns.get(rule)?.test(value)
    ? { value }
    : { fault: because('args.pattern_mismatch', { pattern: rule.pattern }) };
}

function boolean(_: ValueRule, given: Json): Reading {
  if (typeof given === 'boolean') return { value: given };
  return given === 'true' || given === 'false'
    ? { value: given === 'true' }
    : { fault: because('value.not_boolean') };
}

function choice({ options = [] }: ValueRule, given: Json): Reading {
  if (options.includes(given)) return { value: given };
  const spell = (value: Json) => (typeof value === 'string' ? plainForms(value) : stringifyJson(value));
  const spelled = spell(given);
  const [value, rival] = options.filter((option) => spell(option) === spelled);
  return value !== undefined && rival === undefined
    ? { value }
    : { fault: because('value.not_one_of', { choices: options.map((option) => stringifyJson(option)) }) };
}

export const SCALARS = { number, string, boolean, enum: choice };
