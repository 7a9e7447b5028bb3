// A shape is a DTO class whose fields carry these decorators. Each puts class-validator's decorators on the field and
// notes its schema for the API documents, so a field is declared once and the two cannot drift apart.
import { isJsonObject } from '@wakil/json';
import { because, quoted, type Reason } from '@wakil/phrases';
import {
  ArrayMaxSize,
  ArrayMinSize,
  IsArray,
  IsBoolean,
  IsDefined,
  IsIn,
  IsInt,
  IsNumber,
  IsOptional,
  IsRFC3339,
  IsString,
  Matches,
  Max,
  MaxLength,
  Min,
  ValidateBy,
  type ValidationOptions,
} from 'class-validator';
import { deferRules } from './deferred-rules';
import { type FieldReading, registerField, type Shape } from './shape';

interface FieldOptions {
  optional?: boolean;
  description?: string;
  list?: boolean | { min?: number; max?: number };
}

/** Gives a rule's options: its reason, and whether it is for each item of a list. */
type OptionsFor = (reason: Reason) => ValidationOptions;

/** A field's rules, in order. The first that fails is reported. */
type Rules = (refuse: OptionsFor) => (PropertyDecorator | false | undefined)[];

/** A rule that class-validator does not have. */
export const Satisfies = (name: string, validate: (value: never) => boolean, options: ValidationOptions) =>
  ValidateBy({ name, validator: { validate } }, options);

// A rule's message stands for its reason. class-validator's `context` cannot carry that, since it merges the
// contexts of two rules of one kind.
const reasons = new Map<string, Reason>();

/** The reason behind a rule's message. One of class-validator's decorators, used directly, has only its words. */
export const reasonOfRule = (message: string): Reason => reasons.get(message) ?? quoted(message);

const refuseOfField: OptionsFor = (reason) => {
  const message = JSON.stringify(reason);
  reasons.set(message, reason);
  return { message };
};

const refuseOfItems: OptionsFor = (cause) => ({
  each: true,
  ...refuseOfField(because('value.bad_item', { cause })),
});

const listRules = ({ min, max }: { min: number; max: number }) => [
  IsArray(refuseOfField(because('value.not_list'))),
  ArrayMinSize(min, refuseOfField(because('value.too_few_items', { min }))),
  ArrayMaxSize(max, refuseOfField(because('value.too_many_items', { max }))),
];

/** A field with rules and a schema of its own. */
export function Field(schema: object, rules: Rules, options: FieldOptions = {}, reading: FieldReading = {}) {
  const { optional = false, description } = options;
  const list = options.list
    ? { min: 0, max: 10_000, ...(options.list === true ? {} : options.list) }
    : undefined;
  const decorators = () => [
    optional ? IsOptional() : IsDefined(refuseOfField(because('value.required'))),
    ...(list ? listRules(list) : []),
    ...rules(list ? refuseOfItems : refuseOfField),
  ];
  return (target: object, name: string): void => {
    deferRules(target.constructor as Shape, () => {
      for (const decorate of decorators()) if (decorate) decorate(target, name);
    });
    registerField(target.constructor as Shape, name, { ...reading, optional, description, schema, list });
  };
}

export interface TextFormat {
  pattern: RegExp;
  /** For a text that does not match. */
  reason: Reason;
}

const isStorable = (text: string) => !/\0|\p{Surrogate}/u.test(text);

/** With `min`, a text of spaces alone counts as empty. */
export function Text(options: FieldOptions & { min?: 1; max?: number; format?: TextFormat } = {}) {
  const { min, max, format } = options;
  return Field(
    { type: 'string', minLength: min, maxLength: max, pattern: format?.pattern.source },
    (refuse) => [
      IsString(refuse(because('value.not_string'))),
      Satisfies('isStorable', isStorable, refuse(because('value.not_storable'))),
      min && Matches(/\S/, refuse(because('value.empty'))),
      max !== undefined && MaxLength(max, refuse(because('value.too_long', { max }))),
      format && Matches(format.pattern, refuse(format.reason)),
    ],
    options,
  );
}

type Bounded = FieldOptions & { min?: number; max?: number };

function numeric(type: string, kind: Rules, options: Bounded) {
  const { min, max } = options;
  return Field(
    { type, minimum: min, maximum: max },
    (refuse) => [
      ...kind(refuse),
      min !== undefined && Min(min, refuse(because('value.below_minimum', { min }))),
      max !== undefined && Max(max, refuse(because('value.above_maximum', { max }))),
    ],
    options,
    { fromText: (text) => (/^-?\d+(\.\d+)?$/.test(text) ? Number(text) : text) },
  );
}

function wholeRules(refuse: OptionsFor) {
  const options = refuse(because('value.not_whole'));
  return [IsInt(options), Min(Number.MIN_SAFE_INTEGER, options), Max(Number.MAX_SAFE_INTEGER, options)];
}

export const Whole = (options: Bounded = {}) => numeric('integer', wholeRules, options);

export const Decimal = (options: Bounded = {}) =>
  numeric('number', (refuse) => [IsNumber({}, refuse(because('value.not_number')))], options);

export const Flag = (options?: FieldOptions) =>
  Field({ type: 'boolean' }, (refuse) => [IsBoolean(refuse(because('value.not_boolean')))], options, {
    fromText: (text) => (text === 'true' || text === 'false' ? text === 'true' : text),
  });

export const Choice = (choices: readonly string[], options?: FieldOptions) =>
  Field(
    { type: 'string', enum: choices },
    (refuse) => [IsIn(choices, refuse(because('value.not_one_of', { choices })))],
    options,
  );

export const Instant = (options?: FieldOptions) =>
  Field(
    { type: 'string', format: 'date-time' },
    (refuse) => [IsRFC3339(refuse(because('value.not_time')))],
    options,
  );

// `IsObject` would take a long number, which is an ExactNumber.
const objectRules = (refuse: OptionsFor) => [
  Satisfies('isJsonObject', isJsonObject, refuse(because('value.not_object'))),
];

/** Any JSON value, passed on untouched. */
export const AnyValue = (options?: FieldOptions) => Field({}, () => [], options, { keepsNull: true });

/** Any JSON object, passed on untouched. */
export const AnyObject = (options?: FieldOptions) =>
  Field({ type: 'object', additionalProperties: true }, objectRules, options);

const hasOnlyStrings = (map: object) => Object.values(map).every((value) => typeof value === 'string');

/** The studio keeps a second row of one name under that name and a space, until one of them is renamed. */
const hasDistinctNames = (map: object) =>
  new Set(Object.keys(map).map((name) => name.trim())).size === Object.keys(map).length;

export const TextMap = (options?: FieldOptions) =>
  Field(
    { type: 'object', additionalProperties: { type: 'string' } },
    (refuse) => [
      ...objectRules(refuse),
      Satisfies('hasOnlyStrings', hasOnlyStrings, refuse(because('value.not_text_map'))),
      Satisfies('hasDistinctNames', hasDistinctNames, refuse(because('value.name_repeated'))),
    ],
    options,
  );

/** Another shape. It is named by a function so that a shape can hold itself. */
export const Nested = (shape: () => Shape, options?: FieldOptions) =>
  Field({}, objectRules, options, { shape });

/** An object with any names, each of whose members is this shape. */
export const NestedMap = (shape: () => Shape, options?: FieldOptions) =>
  Field({}, objectRules, options, { shape, isMap: true });

/** One of several shapes, told apart by their `type` field. */
export const OneOf = (shapes: Record<string, Shape>, options?: FieldOptions) =>
  Field({}, objectRules, options, { variants: new Map(Object.entries(shapes)) });
