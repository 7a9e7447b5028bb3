import { type Json, STAND_IN, withExactNumbers } from './json-value';

/** A value on its way to another thread, which reads it about as fast as `JSON.parse` can. */
export interface PackedJson {
  text: string;
  /** What marks the long numbers, if there are any. Each thread has its own. */
  standIn?: string;
}

export function packJson(value: unknown): PackedJson {
  const text = JSON.stringify(value);
  return { text, standIn: text.includes(STAND_IN) ? STAND_IN : undefined };
}

export function unpackJson({ text, standIn }: PackedJson): Json {
  const value = JSON.parse(text) as Json;
  return standIn ? withExactNumbers(value, standIn) : value;
}
