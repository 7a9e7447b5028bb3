import type { Path } from '@wakil/expressions';
import { isJsonObject, type Json } from '@wakil/json';

/** A node's output, or a part of it, such as order.result.items[0].name. */
export interface Variable {
  /** One spelling for each: `order.result.items.0.name`. */
  key: string;
  node: string;
  output: string;
  path: string[];
}

export type Lookup = (variable: Variable) => Json;

export function variableAt(steps: Path): Variable {
  const [node = '', output = '', ...path] = steps.map(String);
  return { key: steps.join('.'), node, output, path };
}

export const readVariable = (written: string): Variable =>
  variableAt(
    written
      .trim()
      .replace(/\[(\d+)\]/g, '.$1')
      .split('.'),
  );

export const stepsOfVariable = ({ node, output, path }: Variable): string[] =>
  output ? [node, output, ...path] : [node];

function memberOf(value: Json | undefined, step: string): Json | undefined {
  if (isJsonObject(value)) return Object.hasOwn(value, step) ? value[step] : undefined;
  // As in Liquid.
  if (step === 'size' && (typeof value === 'string' || Array.isArray(value))) return value.length;
  if (!Array.isArray(value)) return undefined;
  if (step === 'length') return value.length;
  const index = step === 'first' ? 0 : step === 'last' ? -1 : Number(step || NaN);
  return Number.isInteger(index) ? value.at(index) : undefined;
}

export const findAt = (value: Json | undefined, path: string[]): Json | undefined =>
  path.reduce(memberOf, value);

/** Null where the path finds nothing. */
export const valueAt = (value: Json | undefined, path: string[]): Json => findAt(value, path) ?? null;

/** The variables as one object, for Liquid or CEL to read. One that `valueOf` gives as undefined is left out. */
export function scopeOf(variables: Variable[], valueOf: (variable: Variable) => unknown): object {
  const scope = Object.create(null) as Record<string, unknown>;
  const made = new Set<unknown>([scope]);
  // A whole holds its parts already, so it comes first and is never written to.
  for (const variable of variables.toSorted((one, other) => one.key.length - other.key.length)) {
    const steps = stepsOfVariable(variable);
    const last = steps.pop() as string;
    let holder = scope;
    for (const step of steps) {
      if (made.has(holder) && !(step in holder)) made.add((holder[step] = Object.create(null) as object));
      holder = (made.has(holder) ? holder[step] : undefined) as typeof scope;
    }
    const value = made.has(holder) ? valueOf(variable) : undefined;
    if (value !== undefined) holder[last] = value;
  }
  return scope;
}
