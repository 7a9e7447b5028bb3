import { STAND_IN } from './json-value';

const STAND_INS = new RegExp(`"${STAND_IN}([^"]+)"`, 'g');

/** `JSON.stringify`, with every digit of a long number kept. */
export function stringifyJson(value: unknown, indent?: number): string {
  return JSON.stringify(value ?? null, null, indent).replace(STAND_INS, '$1');
}

/** For code that prints with `JSON.stringify` itself: a copy in which each long number is a string of its digits. */
export const withLongNumbersAsText = (value: unknown): unknown =>
  JSON.parse(JSON.stringify(value).replace(STAND_INS, '"$1"'));

/** A string as it is, and any other value as JSON. */
export const textOf = (value: unknown): string => (typeof value === 'string' ? value : stringifyJson(value));
