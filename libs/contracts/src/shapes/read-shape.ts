import { isJsonObject, type JsonObject } from '@wakil/json';
import { validateSync } from 'class-validator';
import { type Fault, Problem } from '../problems/problem';
import { cacheRules } from './rule-cache';
import { type DeclaredField, fieldsOf, type Shape } from './shape';

cacheRules();

const MAX_FAULTS = 200;
const VALIDATION = { stopAtFirstError: true, validationError: { target: false, value: false } };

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
    for (const [name, value] of Object.entries(given)) {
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
    for (const { property, constraints = {} } of validateSync(instance, VALIDATION)) {
      report(prefix + property, Object.values(constraints)[0] ?? 'is not valid');
    }
    return instance;
  }

  const value = readObject(shape, input, '');
  if (faults.length) throw Problem.of('invalid_request', faults);
  return value as T;
}
