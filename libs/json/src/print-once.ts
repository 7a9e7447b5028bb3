import type { Json } from './json-value';
import { stringifyJson } from './stringify-json';

const printed = new WeakMap<object, string>();

/** `stringifyJson`, for a value that never changes and is printed in several places, as a run's result is. */
export function printOnce(value: Json): string {
  if (typeof value !== 'object' || value === null) return stringifyJson(value);
  let text = printed.get(value);
  if (text === undefined) printed.set(value, (text = stringifyJson(value)));
  return text;
}

/** Prints an object that has other members, with this one last and already printed. */
export function printWith(object: object, name: string, member: string | undefined): string {
  const text = stringifyJson({ ...object, [name]: undefined });
  return member === undefined ? text : `${text.slice(0, -1)},"${name}":${member}}`;
}

/** Prints an object that has other members, and perhaps a `result` that never changes. */
export const printWithResult = (object: { result?: Json }): string =>
  printWith(object, 'result', object.result === undefined ? undefined : printOnce(object.result));
