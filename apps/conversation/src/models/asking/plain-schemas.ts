// Gemini takes only a part of JSON Schema: no object without properties, no list of anything, and only strings in an
// enum. It also rounds long numbers. Such a value is asked for as JSON in a string, and is read back from that.
import {
  ExactNumber,
  isJsonObject,
  type Json,
  JsonError,
  parseJson,
  stringifyJson,
  textOf,
} from '@wakil/json';

export interface Schema {
  type?: string;
  description?: string;
  properties?: Record<string, Schema>;
  required?: string[];
  items?: Schema;
  enum?: Json[];
  maximum?: number;
}

const RULES = ['pattern', 'minimum', 'maximum', 'minLength', 'maxLength', 'minItems', 'maxItems'];
const AS_TEXT: Record<string, string> = {
  object: 'A JSON object, written as text.',
  array: 'A JSON array, written as text.',
  number: 'A number, written as text, such as "1250.5".',
  integer: 'A whole number, written as text.',
};

function isAskedAsText({ type, properties = {}, items, maximum = Infinity, enum: options }: Schema): boolean {
  if (type === 'object') return !Object.keys(properties).length;
  if (type === 'array') return !items?.type;
  return (type === 'number' || type === 'integer') && !options && maximum > Number.MAX_SAFE_INTEGER;
}

function plain(schema: Schema): Schema {
  const { type = 'string', properties, required, items } = schema;
  const options = schema.enum?.map(textOf);
  // An empty string is no option for Gemini.
  const listed = options?.includes('') ? undefined : options;
  const asText = isAskedAsText(schema);
  const description = [
    schema.description,
    asText && AS_TEXT[type],
    options && !listed && `One of ${stringifyJson(options)}.`,
    ...Object.entries(schema).map(([rule, value]) => RULES.includes(rule) && `(${rule}: ${textOf(value)})`),
  ];
  const described = { description: description.filter(Boolean).join(' ') || undefined };
  if (asText || options) return { type: 'string', ...described, enum: listed };
  const members = Object.entries(properties ?? {}).map(([name, member]) => [name, plain(member)] as const);
  return {
    type,
    ...described,
    items: items && plain(items),
    properties: properties && Object.fromEntries(members),
    required,
  };
}

/** Undefined for a tool with no arguments. */
export const plainSchema = (schema: Schema): Schema | undefined =>
  isAskedAsText(schema) ? undefined : plain(schema);

/** Undefined if it is not JSON. */
function read(text: string): Json | undefined {
  try {
    return parseJson(text);
  } catch (error) {
    if (error instanceof JsonError) return undefined;
    throw error;
  }
}

function restored(value: Json, schema: Schema | undefined): Json {
  if (!schema) return value;
  if (typeof value === 'string') {
    // "1.500" may mean 1500. It stays a string, which the check of arguments reads by the agent's language.
    return isAskedAsText(schema) && !/^-?[1-9]\d{0,2}\.\d{3}$/.test(value) ? (read(value) ?? value) : value;
  }
  if (Array.isArray(value)) return value.map((item) => restored(item, schema.items));
  if (!isJsonObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([name, member]) => [name, restored(member, schema.properties?.[name])]),
  );
}

function mayBeRounded(value: Json): boolean {
  if (typeof value === 'number' || value instanceof ExactNumber)
    return Math.abs(Number(value)) > Number.MAX_SAFE_INTEGER;
  return typeof value === 'object' && value !== null && Object.values(value).some(mayBeRounded);
}

/** A call's arguments as the tool's own schema has them. A long number that came as a number makes them unreadable. */
export function restoredInput(input: string, schema: Schema | undefined): string {
  const args = read(input);
  if (args === undefined) return input;
  return stringifyJson(mayBeRounded(args) ? null : restored(args, schema));
}
