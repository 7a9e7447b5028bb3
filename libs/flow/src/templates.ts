// A flow's texts hold variables like {{order.result.items[0].name}}. A filled value is never read again.
import { isJsonObject, type Json, stringifyJson } from '@wakil/json';

const BRACES = /\{\{([^{}]*)\}\}/g;
const WHOLE = /^\{\{([^{}]*)\}\}$/;

export interface Variable {
  /** One spelling for each: `order.result.items.0.name`. */
  key: string;
  node: string;
  output: string;
  path: string[];
}

export type Lookup = (variable: Variable) => Json;

function mapStrings(value: Json, change: (text: string) => Json): Json {
  if (Array.isArray(value)) return value.map((item) => mapStrings(item, change));
  if (!isJsonObject(value)) return typeof value === 'string' ? change(value) : value;
  return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, mapStrings(item, change)]));
}

export function readVariable(written: string): Variable {
  const key = written.trim().replace(/\[(\d+)\]/g, '.$1');
  const [node = '', output = '', ...path] = key.split('.');
  return { key, node, output, path };
}

export const variablesIn = (template: string): Variable[] =>
  Array.from(template.matchAll(BRACES), ([, written]) => readVariable(written as string));

/** The same templates, with the variables of the node `from` as those of `to`. */
export function renameVariables(templates: Json, from: string, to: string): Json {
  const rename = (whole: string, written: string) =>
    written.trimStart().startsWith(`${from}.`) ? whole.replace(from, to) : whole;
  return mapStrings(templates, (template) => template.replace(BRACES, rename));
}

/** Null where the path finds nothing. */
export const valueAt = (value: Json | undefined, path: string[]): Json =>
  path.reduce<Json | undefined>((inside, step) => {
    const holds = (Array.isArray(inside) || isJsonObject(inside)) && Object.hasOwn(inside, step);
    return holds ? (inside as Record<string, Json>)[step] : null;
  }, value) ?? null;

function textOf(value: Json): string {
  if (Array.isArray(value) && !value.some(isJsonObject)) return value.map(textOf).join(', ');
  return typeof value === 'string' ? value : value === null ? '' : stringifyJson(value);
}

export const fillText = (template: string, lookup: Lookup, escape = (text: string) => text): string =>
  template.replace(BRACES, (_, written: string) => escape(textOf(lookup(readVariable(written)))));

/** A string that is exactly one variable takes the value's own type. */
export const fillValue = (templates: Json, lookup: Lookup): Json =>
  mapStrings(templates, (template) => {
    const written = WHOLE.exec(template)?.[1];
    return written === undefined ? fillText(template, lookup) : lookup(readVariable(written));
  });
