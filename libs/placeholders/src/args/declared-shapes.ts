// Models often send an object or a list as its JSON text, and a list of one as the bare item.
// This is for what a caller passes whole. A filled template is never parsed, since a value in it could change its shape.
import type { Arg, ValueRule } from '@wakil/contracts';
import { isJsonObject, type Json, JsonError, type JsonObject, parseJson } from '@wakil/json';
import { isBlank } from './blank';

const STARTS_AS_JSON = /^\s*[[{]/;

function parsed(text: string): Json {
  try {
    return parseJson(text);
  } catch (error) {
    if (error instanceof JsonError) return text;
    throw error;
  }
}

/** A text that may be a list in another notation, such as "S, M", is left to be refused. */
const isOneItem = (value: Json) =>
  typeof value === 'string' ? !isBlank(value) && !/^\s*[[{]|[,，、\n]/.test(value) : !isBlank(value);

/** The value itself as an object or a list, if its rule asks for one. What it holds is left as it is. */
export function inOuterShape({ type }: ValueRule, given: Json): Json {
  if (type !== 'object' && type !== 'array') return given;
  const value = typeof given === 'string' && STARTS_AS_JSON.test(given) ? parsed(given) : given;
  return type === 'array' && !Array.isArray(value) && isOneItem(value) ? [value] : value;
}

function inShape(rule: ValueRule, given: Json): Json {
  const { items, properties } = rule;
  const value = inOuterShape(rule, given);
  if (items && Array.isArray(value)) return value.map((item) => inShape(items, item));
  return properties && isJsonObject(value) ? withDeclaredShapes(properties, value) : value;
}

/** Call it before anything looks for ids or secrets in the arguments. */
export function withDeclaredShapes(declared: Arg[], given: JsonObject): JsonObject {
  const shaped = { ...given };
  for (const arg of declared)
    if (Object.hasOwn(given, arg.name)) shaped[arg.name] = inShape(arg, given[arg.name] ?? null);
  return shaped;
}
