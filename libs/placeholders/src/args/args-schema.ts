import type { Arg, ValueRule } from '@wakil/contracts';
import { ExactNumber, isJsonObject, type Json, textOf } from '@wakil/json';
import { toolNamesOf } from './tool-names';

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

/** An argument's own name may be all that says what it is, so it goes into the description. */
const offeredAs = (name: string, arg: Arg): Arg =>
  name === arg.name
    ? arg
    : { ...arg, name, description: [arg.name, arg.description].filter(Boolean).join(': ') };

/** The JSON Schema that a model or an MCP client is given. Only `checkArgs` decides what is valid. */
export function argsSchema(args: Arg[]) {
  const offered = toolNamesOf(args).map((name, index) => offeredAs(name, args[index] as Arg));
  return {
    type: 'object' as const,
    properties: Object.fromEntries(offered.map((arg) => [arg.name, schemaOf(arg)])),
    required: offered.filter((arg) => arg.required && (arg.default ?? null) === null).map(({ name }) => name),
    additionalProperties: false,
  };
}
