import type { ExactNumber } from '@wakil/json';
import { foldText } from '@wakil/typed';

/** What a visitor typed. It is compared with a text without regard to case or width, and with a number as `number`. */
export class TypedText {
  readonly #text: string;
  readonly #number?: number | ExactNumber;

  constructor(text: string, number?: number | ExactNumber) {
    this.#text = text;
    this.#number = number;
  }

  /** As which it is compared with the other value. */
  beside(other: unknown, isNumber: boolean): unknown {
    if (isNumber) return this.#number ?? this.#text;
    return typeof other === 'string' || other instanceof TypedText ? foldText(this.#text) : this.#text;
  }

  toString(): string {
    return this.#text;
  }
}

export const asTyped = (value: unknown): unknown => (value instanceof TypedText ? value.toString() : value);

/** The two as they are compared. `areNumbers` says that only numbers would do. */
export function comparable(left: unknown, right: unknown, areNumbers: boolean): [unknown, unknown] {
  if (!(left instanceof TypedText) && !(right instanceof TypedText)) return [left, right];
  const one = (value: unknown, other: unknown) =>
    value instanceof TypedText
      ? value.beside(other, areNumbers)
      : typeof value === 'string'
        ? foldText(value)
        : value;
  return [one(left, right), one(right, left)];
}
