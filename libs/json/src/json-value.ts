export type Json = null | boolean | number | ExactNumber | string | Json[] | JsonObject;
export interface JsonObject {
  [name: string]: Json;
}

/** Starts the string that stands in for a long number while the native parser or printer runs. */
export const STAND_IN = `${crypto.getRandomValues(new Uint32Array(4)).join('-')}:`;

/** A JSON number that a double would change, kept as it was written. Print it with `stringifyJson`. */
export class ExactNumber {
  // Private, so that a path or a walk over a reply finds no member inside a number.
  readonly #text: string;

  constructor(text: string) {
    this.#text = text;
  }

  toString(): string {
    return this.#text;
  }

  toJSON(): string {
    return STAND_IN + this.#text;
  }
}

const significantDigits = (text: string) => /[1-9](?:\d*[1-9])?/.exec(text.replace(/\.|e.*/gi, ''))?.[0];

/** The value of a valid JSON number: a plain number where that keeps every digit. */
export function readNumber(text: string): number | ExactNumber {
  const value = Number(text);
  const printed = String(value);
  if (printed === text && Number.isFinite(value)) return value;
  const turnsToExponent = printed.includes('e+') && !/e/i.test(text);
  return Number.isFinite(value) && !turnsToExponent && significantDigits(printed) === significantDigits(text)
    ? value
    : new ExactNumber(text);
}

export function isJsonObject(value: unknown): value is JsonObject {
  return (
    typeof value === 'object' && value !== null && !Array.isArray(value) && !(value instanceof ExactNumber)
  );
}

/** Turns the stand-ins of a freshly parsed value into numbers, in place. A reviver takes several times as long. */
export function withExactNumbers(value: Json, standIn = STAND_IN): Json {
  if (typeof value === 'string')
    return value.startsWith(standIn) ? new ExactNumber(value.slice(standIn.length)) : value;
  if (Array.isArray(value)) return value.map((item) => withExactNumbers(item, standIn));
  if (isJsonObject(value))
    for (const name of Object.keys(value)) value[name] = withExactNumbers(value[name] as Json, standIn);
  return value;
}
