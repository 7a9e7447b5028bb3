// A shape is a class whose fields carry these decorators. Each gives the field's validation and its
// JSON Schema at once, so the two cannot drift apart.
import { isJsonObject } from '@wakil/json';
import { type FieldReading, registerField, type Rule, type Shape } from './shape';

interface FieldOptions {
  optional?: boolean;
  description?: string;
  list?: boolean | { min?: number; max?: number };
}

/** A field with rules and a schema of its own. The first rule that fails is reported. */
export function Field(schema: object, rules: Rule[], options: FieldOptions = {}, reading: FieldReading = {}) {
  const { optional = false, description, list } = options;
  const { min = 0, max = 10_000 } = typeof list === 'object' ? list : {};
  return (target: object, name: string): void => {
    registerField(target.constructor as Shape, name, {
      ...reading,
      optional,
      description,
      schema,
      rules,
      list: list ? { min, max } : undefined,
    });
  };
}

export interface TextFormat {
  pattern: RegExp;
  /** Completes "must ...". */
  must: string;
}

export function Text(options: FieldOptions & { min?: number; max?: number; format?: TextFormat } = {}) {
  const { min = 0, max, format } = options;
  const rules: Rule[] = [
    [(value) => typeof value === 'string', 'must be a string; a number needs quotes'],
    [(value: string) => !/\0|\p{Surrogate}/u.test(value), 'must not hold a NUL or half a surrogate pair'],
  ];
  if (min) rules.push([(value: string) => value.trim().length >= min, 'must not be empty']);
  if (max) rules.push([(value: string) => value.length <= max, `may have at most ${max} characters`]);
  if (format) rules.push([(value: string) => format.pattern.test(value), `must ${format.must}`]);
  const schema = {
    type: 'string',
    minLength: min || undefined,
    maxLength: max,
    pattern: format?.pattern.source,
  };
  return Field(schema, rules, options);
}

type Bounded = FieldOptions & { min?: number; max?: number };

function numeric(type: string, kind: Rule, options: Bounded) {
  const { min, max } = options;
  const rules = [kind];
  if (min !== undefined) rules.push([(value: number) => value >= min, `must be at least ${min}`]);
  if (max !== undefined) rules.push([(value: number) => value <= max, `may be at most ${max}`]);
  const fromText = (text: string) => (/^-?\d+(\.\d+)?$/.test(text) ? Number(text) : text);
  return Field({ type, minimum: min, maximum: max }, rules, options, { fromText });
}

export const Whole = (options: Bounded = {}) =>
  numeric('integer', [Number.isSafeInteger, 'must be a whole number'], options);

export const Decimal = (options: Bounded = {}) =>
  numeric('number', [Number.isFinite, 'must be a number'], options);

export const Flag = (options?: FieldOptions) =>
  Field({ type: 'boolean' }, [[(value) => typeof value === 'boolean', 'must be true or false']], options, {
    fromText: (text) => (text === 'true' || text === 'false' ? text === 'true' : text),
  });

export const Choice = (choices: readonly string[], options?: FieldOptions) =>
  Field(
    { type: 'string', enum: choices },
    [[(value: string) => choices.includes(value), `must be one of: ${choices.join(', ')}`]],
    options,
  );

const RFC_3339 =
  /^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])[ T]([01]\d|2[0-3]):[0-5]\d:([0-5]\d|60)(\.\d+)?(Z|[-+]([01]\d|2[0-3]):[0-5]\d)$/i;

export const Instant = (options?: FieldOptions) =>
  Field(
    { type: 'string', format: 'date-time' },
    [
      [
        (value: unknown) => typeof value === 'string' && RFC_3339.test(value),
        'must be a time like 2027-01-31T09:00:00Z',
      ],
    ],
    options,
  );

const IS_OBJECT: Rule = [isJsonObject, 'must be an object'];

/** Any JSON value, passed on untouched. */
export const AnyValue = (options?: FieldOptions) => Field({}, [], options, { keepsNull: true });

/** Any JSON object, passed on untouched. */
export const AnyObject = (options?: FieldOptions) =>
  Field({ type: 'object', additionalProperties: true }, [IS_OBJECT], options);

export const TextMap = (options?: FieldOptions) =>
  Field(
    { type: 'object', additionalProperties: { type: 'string' } },
    [
      IS_OBJECT,
      [
        (map: object) => Object.values(map).every((value) => typeof value === 'string'),
        'must have only strings as values; put numbers in quotes',
      ],
    ],
    options,
  );

/** Another shape. It is named by a function so that a shape can hold itself. */
export const Nested = (shape: () => Shape, options?: FieldOptions) =>
  Field({}, [IS_OBJECT], options, { shape });

/** One of several shapes, told apart by their `type` field. */
export const OneOf = (shapes: Record<string, Shape>, options?: FieldOptions) =>
  Field({}, [IS_OBJECT], options, { variants: new Map(Object.entries(shapes)) });
