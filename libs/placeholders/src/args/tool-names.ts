// An API may name an argument `filter[id]` or `注文番号`, for which a model's provider refuses the whole request.
// A tool offers such an argument under another name, and a call may use either.
import type { Arg, ValueRule } from '@wakil/contracts';
import { isJsonObject, type Json, type JsonObject } from '@wakil/json';
import { inOuterShape } from './declared-shapes';

/** What every provider takes. */
const PLAIN = /^[A-Za-z_]\w{0,63}$/;
/** It leaves room for a number. */
const MAX_STEM = 58;

function stemOf(name: string): string {
  const words =
    name
      .normalize('NFKD')
      .replace(/\p{M}/gu, '')
      .match(/[A-Za-z\d]+/g) ?? [];
  return (
    words
      .join('_')
      .replace(/^(?=\d)/, 'arg_')
      .slice(0, MAX_STEM) || 'arg'
  );
}

/** The name under which each of these arguments is offered, in their order. */
export function toolNamesOf(args: Arg[]): string[] {
  const taken = new Set(args.map(({ name }) => name));
  return args.map(({ name }) => {
    if (PLAIN.test(name)) return name;
    const stem = stemOf(name);
    let free = stem;
    for (let number = 2; taken.has(free); number++) free = `${stem}_${number}`;
    taken.add(free);
    return free;
  });
}

function renamedInside(rule: ValueRule, given: Json): Json {
  const { items, properties } = rule;
  const value = inOuterShape(rule, given);
  if (items && Array.isArray(value)) return value.map((item) => renamedInside(items, item));
  return properties && isJsonObject(value) ? withDeclaredNames(properties, value) : value;
}

/** A tool call's arguments, under the names and in the shapes that the action declares. */
export function withDeclaredNames(declared: Arg[], given: JsonObject): JsonObject {
  const offered = toolNamesOf(declared);
  return Object.fromEntries(
    Object.entries(given).map(([name, value]) => {
      const arg = declared[offered.indexOf(name)] ?? declared.find((one) => one.name === name);
      // An argument that is given under both names keeps both, so that it is refused.
      if (!arg || (arg.name !== name && Object.hasOwn(given, arg.name))) return [name, value];
      return [arg.name, renamedInside(arg, value)];
    }),
  );
}
