import { foldText, readTypedNumber } from '@wakil/typed';
import { Drop } from 'liquidjs';
import type { Locale } from '../locale';

/** What a visitor typed. Liquid shows it as it is, compares it without regard to case or width, and counts with its number. */
export class TypedAnswer extends Drop {
  readonly #text: string;
  readonly #locale: Locale;

  constructor(text: string, locale: Locale) {
    super();
    this.#text = text;
    this.#locale = locale;
  }

  /** Null for an answer that is no number, or could be two. */
  static asNumber(value: unknown): unknown {
    if (!(value instanceof TypedAnswer)) return value;
    const reading = readTypedNumber(value.#text, value.#locale.language);
    return 'value' in reading ? reading.value : null;
  }

  static folded(value: unknown): unknown {
    if (value instanceof TypedAnswer) return foldText(value.#text);
    if (Array.isArray(value)) return value.map((item) => TypedAnswer.folded(item));
    return typeof value === 'string' ? foldText(value) : value;
  }

  /** For the filter `size`. */
  get length(): number {
    return this.#text.length;
  }

  get size(): number {
    return this.#text.length;
  }

  override valueOf(): string {
    return this.#text;
  }

  override toString(): string {
    return this.#text;
  }
}
