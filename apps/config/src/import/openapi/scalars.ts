import { ExactNumber, type Json } from '@wakil/json';
import { textOf } from './description';
import type { Kind } from './kind';
import type { Schema } from './schema';

const MAX_OPTIONS = 500;
const MAX_TEXT = 200;

export const isShortScalar = (value: Json | undefined) =>
  typeof value === 'string'
    ? value.length <= MAX_TEXT
    : typeof value === 'boolean' || Number.isFinite(value) || value instanceof ExactNumber;

export function bounds(schema: Schema, lower: string, upper: string, step = 0): Pick<Kind, 'min' | 'max'> {
  // Some descriptions have their numbers in quotes.
  const numbers = (keyword: string) =>
    schema
      .all(keyword)
      .map((value) => Number(textOf(value) || NaN))
      .filter(Number.isFinite);
  const limit = (keyword: string, exclusive: string, shift: number) => {
    const past = (value: number) => (Number.isInteger(value) ? value + shift : value);
    if (!/^(min|max)imum$/.test(keyword)) return numbers(keyword);
    // A flag until OpenAPI 3.0, and a number since.
    return [...numbers(keyword).map(schema.flag(exclusive) ? past : Number), ...numbers(exclusive).map(past)];
  };
  const min = Math.max(...limit(lower, 'exclusiveMinimum', step));
  const max = Math.min(...limit(upper, 'exclusiveMaximum', -step));
  if (min > max) return {};
  return { min: Number.isFinite(min) ? min : undefined, max: Number.isFinite(max) ? max : undefined };
}

export function enumKind(schema: Schema): Kind | undefined {
  const options = schema.options?.filter((option) => option !== null);
  if (!options?.length || options.length > MAX_OPTIONS || !options.every(isShortScalar)) return undefined;
  const types = schema.types.filter((type) => type !== 'null').join();
  if (types === 'array') return undefined;
  // YAML reads an unquoted 10 or true as a number or a boolean, whatever the declared type.
  const typed = options.map((option) => {
    if (types === 'string') return (option as string | number).toString();
    return /^(integer|number)$/.test(types) && /^-?\d{1,15}(\.\d+)?$/.test(textOf(option))
      ? Number(option)
      : option;
  });
  return { type: 'enum', options: typed };
}

export function scalarKind(schema: Schema, type: string): Kind {
  if (type === 'boolean') return { type };
  const integer = type === 'integer' || undefined;
  if (integer || type === 'number')
    return { type: 'number', integer, ...bounds(schema, 'minimum', 'maximum', integer ? 1 : 0) };
  return { type: 'string', ...bounds(schema, 'minLength', 'maxLength') };
}
