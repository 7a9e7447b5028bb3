// A flow's texts are Liquid. Filling one keeps its values apart from its words, so that a value is never read again.
import { compileText, ExpressionError, type Locale, plainValue, TypedAnswer } from '@wakil/expressions';
import { isJsonObject, type Json, stringifyJson } from '@wakil/json';
import type { Reason } from '@wakil/phrases';
import { LRUCache } from 'lru-cache';
import { type Lookup, readVariable, scopeOf, type Variable, variableAt } from './variable';

/** Stands for the value of this number. Unicode keeps the two characters around it out of every text. */
const MARK = /\ufdd0(\d+)\ufdd1/g;
const markFor = (index: number) => `\ufdd0${index}\ufdd1`;

/** Any member's name is taken, such as XML's `#text` and `soap:Body`, which Liquid would have in quotes. */
const PLAIN_VARIABLE = /\{\{\s*((?!-)(?:[^\s{}|'"*()[\]<>=,+?!/]|\[\d+\])+(?<!-))\s*\}\}/g;
const ANY_BRACES = /\{\{([^{}]*)\}\}/g;

export interface Filled {
  /** The words, with a MARK for each value. */
  outline: string;
  values: Json[];
}

export interface Filling extends Locale {
  /** Whether a variable is the words of a visitor's answer. */
  isTyped?: (variable: Variable) => boolean;
}

interface Template {
  variables: Variable[];
  fill(lookup: Lookup, isTyped?: Filling['isTyped']): Filled;
  /** Why it is not Liquid. */
  fault?: Reason;
}

/** Most texts only name variables. They need no engine. */
function plainTemplate(source: string, pattern: RegExp): Template {
  const variables: Variable[] = [];
  const outline = source.replace(pattern, (_, written: string) =>
    markFor(variables.push(readVariable(written)) - 1),
  );
  return { variables, fill: (lookup) => ({ outline, values: variables.map(lookup) }) };
}

/** Filling never waits, so only one text is ever being filled. */
let collected: Json[] = [];
const COLLECTING = {
  isStrict: false,
  write: (value: unknown) => markFor(collected.push((plainValue(value) ?? null) as Json) - 1),
};

function readTemplate(source: string, locale: Locale): Template {
  if (!/\{[{%]/.test(source.replace(PLAIN_VARIABLE, ' '))) return plainTemplate(source, PLAIN_VARIABLE);
  try {
    const text = compileText(source, locale, COLLECTING);
    const variables = text.reads.map(variableAt);
    const fill = (lookup: Lookup, isTyped: Filling['isTyped']) => {
      const scope = scopeOf(variables, (variable) => {
        const value = lookup(variable);
        return typeof value === 'string' && isTyped?.(variable) ? new TypedAnswer(value, locale) : value;
      });
      const values = (collected = []);
      return { outline: text.text(scope), values };
    };
    return { variables, fill };
  } catch (error) {
    if (!(error instanceof ExpressionError)) throw error;
    // Release 0.1.0 published such texts, and took whatever stood in braces for a variable.
    return { ...plainTemplate(source, ANY_BRACES), fault: error.reason };
  }
}

const templates = new LRUCache<string, Template>({
  max: 10_000,
  maxSize: 20_000_000,
  sizeCalculation: (_, key) => key.length,
});

/** What a template reads does not depend on the locale. */
export function templateOf(source: string, locale: Locale = { language: 'en', timeZone: 'UTC' }): Template {
  const key = `${locale.language} ${locale.timeZone} ${source}`;
  const template = templates.get(key) ?? readTemplate(source, locale);
  templates.set(key, template);
  return template;
}

export const variablesIn = (source: string): Variable[] => templateOf(source).variables;

/** Throws an ExpressionError if a filter cannot take its value. */
export const fill = (source: string, lookup: Lookup, { isTyped, ...locale }: Filling): Filled =>
  templateOf(source, locale).fill(lookup, isTyped);

export function textOfValue(value: Json): string {
  if (Array.isArray(value) && !value.some(isJsonObject)) return value.map(textOfValue).join(', ');
  return typeof value === 'string' ? value : value === null ? '' : stringifyJson(value);
}

export const filledText = ({ outline, values }: Filled, escape = (text: string) => text): string =>
  outline.replace(MARK, (_, index: string) => escape(textOfValue(values[Number(index)] ?? null)));

export function mapStrings(value: Json, change: (text: string) => Json): Json {
  if (Array.isArray(value)) return value.map((item) => mapStrings(item, change));
  if (!isJsonObject(value)) return typeof value === 'string' ? change(value) : value;
  return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, mapStrings(item, change)]));
}

/** A string that gives exactly one value keeps that value's own type. */
export const fillValue = (sources: Json, lookup: Lookup, filling: Filling): Json =>
  mapStrings(sources, (source) => {
    const filled = fill(source, lookup, filling);
    return filled.outline === markFor(0) ? (filled.values[0] ?? null) : filledText(filled);
  });

/** A field that names a list may leave the braces out. */
export const inBraces = (source: string): string => (/\{[{%]/.test(source) ? source : `{{ ${source} }}`);
