import type { Arg, ValueRule } from '@wakil/contracts';
import { ExactNumber, isJsonObject, type Json, textOf } from '@wakil/json';

const BOUNDS = {
  number: ['minimum', 'maximum'],
  string: ['minLength', 'maxLength'],
  array: ['minItems', 'maxItems'],
} as const;

function typeOf(value: Json): string {
  if (value instanceof ExactNumber) return 'number';
  return isJsonObject(value) ? 'object' : typeof value;
}

// Some providers take only strings in an enum, and all want a type. `checkArgs` reads "10" back as the option 10.
function enumSchema(options: Json[]): object {
  const given = options.filter((option) => option !== null);
  const [type, other] = new Set(given.map(typeOf));
  if (
    !other &&
    (type === 'number' || type === 'boolean') &&
    !given.some((option) => option instanceof ExactNumber)
  )
    return { type, enum: given };
  return {
    type: 'string',
    enum: given.map(textOf),
  };
}

function schemaOf(rule: ValueRule): object {
  const { type, description, min, max, pattern, integer, items, properties = [], options = [] } = rule;
  if (type === 'enum') return { ...enumSchema(options), description };
  if (type === 'object')
    return { ...argsSchema(properties), additionalProperties: !properties.length, description };
  if (type === 'boolean') return { type, description };
  const [least, most] = BOUNDS[type];
  const schema = { type: integer ? 'integer' : type, description, [least]: min, [most]: max, pattern };
  // OpenAI refuses a list with no `items`.
  return type === 'array' ? { ...schema, items: items ? schemaOf(items) : {} } : schema;
}

/** The JSON Schema that a model or an MCP client is given. Only `checkArgs` decides what is valid. */
export function argsSchema(args: Arg[]) {
  return {
    type: 'object' as const,
    properties: Object.fromEntries(args.map((arg) => [arg.name, schemaOf(arg)])),
    required: args.filter((arg) => arg.required && (arg.default ?? null) === null).map(({ name }) => name),
    additionalProperties: false,
  };
}
