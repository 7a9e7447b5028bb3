import type { ValueRule } from '@wakil/contracts';
import { ExactNumber, type Json, stringifyJson } from '@wakil/json';
import { because, type Language, type Reason } from '@wakil/phrases';
import { foldText, plainForms, readTypedNumber } from '@wakil/typed';
import type { RE2JS } from 're2js';
import { isIdName } from './id-names';
import { compilePattern } from './pattern';

/** A message never quotes the value, which may be a password. */
export type Reading = { value: Json } | { fault: Reason };

export interface Setting {
  /** Of the argument, or of the list that the value is in. */
  name: string;
  /** The agent's, if it names one. */
  language?: Language;
}

const patterns = new WeakMap<ValueRule, RE2JS | undefined>();

const isAscii = (text: string) => !/\P{ASCII}/u.test(text);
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

/** The language decides only what is otherwise ambiguous, so a program's "2.50" is the same for every agent. */
function numberIn(text: string, { integer }: ValueRule, language?: Language) {
  const reading = readTypedNumber(text);
  if ('value' in reading || !language) return reading;
  // To an Indonesian "106.827" has thousands, but it is also how a program prints a longitude.
  const mayBePrinted = language === 'id' && !integer && String(Number(text)) === text;
  return mayBePrinted ? reading : readTypedNumber(text, language);
}

function number(rule: ValueRule, given: Json, { language }: Setting): Reading {
  let value = given;
  // A unit would be dropped, and only a visitor's own answer may lose one.
  if (typeof given === 'string' && /^[-+]?\.?\d[\d., ']*$/.test(plainForms(given))) {
    const reading = numberIn(given, rule, language);
    if ('value' in reading) value = reading.value;
    else if (reading.fault === 'ambiguous') return { fault: because('args.ambiguous_number') };
  }
  if (!isNumber(value)) return { fault: because('args.not_number') };
  if (rule.integer && !isWhole(value)) return { fault: because('value.not_whole') };
  const fault = boundsFault(rule, Number(value), 'number');
  return fault ? { fault } : { value };
}

/** An id from a Japanese keyboard is taken in its plain forms, and so is a text that fits its rule only in those. */
function string(rule: ValueRule, given: Json, { name }: Setting): Reading {
  const reading = exactString(rule, given);
  if (typeof given !== 'string' || isAscii(given)) return reading;
  if ('value' in reading && !(isIdName(name) && isAscii(plainForms(given)))) return reading;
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
  const word = typeof given === 'string' && foldText(given);
  return word === 'true' || word === 'false'
    ? { value: word === 'true' }
    : { fault: because('value.not_boolean') };
}

function choice({ options = [] }: ValueRule, given: Json): Reading {
  if (options.includes(given)) return { value: given };
  const spell = (value: Json) => (typeof value === 'string' ? plainForms(value) : stringifyJson(value));
  const spelled = spell(given);
  const alike = options.filter((option) => spell(option).toLowerCase() === spelled.toLowerCase());
  const [value, rival] = alike.length > 1 ? alike.filter((option) => spell(option) === spelled) : alike;
  return value !== undefined && rival === undefined
    ? { value }
    : { fault: because('value.not_one_of', { choices: options.map((option) => stringifyJson(option)) }) };
}

export const SCALARS = { number, string, boolean, enum: choice };
