import { isJsonObject, type JsonObject } from '@wakil/json';
import { type Fault, Problem } from '../problems/problem';
import { type DeclaredField, fieldsOf, type Shape } from './shape';

const MAX_FAULTS = 200;

/** What the first rule that a field's value breaks has to say. */
function faultOf({ optional, list, rules }: DeclaredField, value: unknown): string | undefined {
  if (value === undefined || value === null) return optional ? undefined : 'is required';
  if (!list) return rules.find(([test]) => !test(value as never))?.[1];
  if (!Array.isArray(value)) return 'must be a list';
  if (value.length < list.min) return `must have at least ${list.min} item(s)`;
  if (value.length > list.max) return `may have at most ${list.max} items`;
  const broken = rules.find(([test]) => !value.every((item) => test(item as never)));
  return broken && `each item ${broken[1]}`;
}

/**
 * Checks input against a shape and returns it as an instance, or refuses it with every fault's path.
 * Values of open fields (arguments, defaults) are not copied or looked into.
 */
export function readShape<T extends object>(shape: Shape<T>, input: unknown, { fromText = false } = {}): T {
  if (!isJsonObject(input))
    throw Problem.of('invalid_request', [{ path: '', message: 'The body must be a JSON object' }]);
  const faults: Fault[] = [];
  const report = (path: string, message: string) => {
    if (faults.push({ path, message }) === MAX_FAULTS) throw Problem.of('invalid_request', faults);
  };

  function readValue(field: DeclaredField, value: unknown, path: string): unknown {
    if (fromText && field.fromText && typeof value === 'string') return field.fromText(value);
    if (!isJsonObject(value)) return value;
    if (field.shape) return readObject(field.shape(), value, `${path}.`);
    if (!field.variants) return value;
    const variant = field.variants.get(value.type as string);
    if (variant) return readObject(variant, value, `${path}.`);
    report(`${path}.type`, `must be one of: ${[...field.variants.keys()].join(', ')}`);
    return value;
  }

  function readObject(Class: Shape, given: JsonObject, prefix: string): object {
    const fields = fieldsOf(Class);
    const instance = new Class() as Record<string, unknown>;
    for (const name of Object.keys(given)) {
      const value = given[name];
      const field = fields.get(name);
      const path = prefix + name;
      if (!field) {
        if (!Class.reported?.includes(name))
          report(path, `is not a known field; the fields are: ${[...fields.keys()].join(', ')}`);
      } else if (field.list && Array.isArray(value)) {
        instance[name] = value.map((item, index) => readValue(field, item, `${path}[${index}]`));
      } else if (value !== null || field.keepsNull) {
        instance[name] = readValue(field, value, path);
      }
    }
    for (const [name, field] of fields) {
      const fault = faultOf(field, instance[name]);
      if (fault) report(prefix + name, fault);
    }
    return instance;
  }

  const value = readObject(shape, input, '');
  if (faults.length) throw Problem.of('invalid_request', faults);
  return value as T;
}
