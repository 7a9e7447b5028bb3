import { isJsonObject, type JsonObject } from '@wakil/json';
import { because } from '@wakil/phrases';
import { validateSync, type ValidationError, type ValidatorOptions } from 'class-validator';
import { type Fault, faultAt, Problem } from '../problems/problem';
import { applyRules } from '../shapes/deferred-rules';
import { reasonOfRule } from '../shapes/fields';
import { type DeclaredField, declaredFields, type Shape } from '../shapes/shape';

const MAX_FAULTS = 200;

export const VALIDATOR_OPTIONS: ValidatorOptions = { stopAtFirstError: true };

/** class-validator's errors for one object, in the order of its fields. */
export function faultsOf(
  errors: Pick<ValidationError, 'target' | 'property' | 'constraints'>[],
  prefix = '',
): Fault[] {
  const names = [...declaredFields(errors[0]?.target?.constructor as Shape).keys()];
  return errors
    .toSorted((one, other) => names.indexOf(one.property) - names.indexOf(other.property))
    .map(({ property, constraints = {} }) =>
      faultAt(prefix + property, reasonOfRule(Object.values(constraints).join())),
    );
}

/**
 * Makes an instance of a shape from input, for class-validator to check. Values of open fields (arguments, defaults)
 * are not copied or looked into. If there is an unknown field or a fault in a nested object, it refuses the input with
 * every fault's path, the instance's own included.
 */
export function toInstance<T extends object>(shape: Shape<T>, input: unknown): T {
  if (!isJsonObject(input))
    throw Problem.of('invalid_request', [faultAt('', because('request.body_not_object'))]);
  const faults: Fault[] = [];
  const report = (fault: Fault) => {
    if (faults.push(fault) === MAX_FAULTS) throw Problem.of('invalid_request', faults);
  };

  function check(instance: object, prefix: string): object {
    const errors = validateSync(instance, VALIDATOR_OPTIONS);
    if (errors.length) faultsOf(errors, prefix).forEach(report);
    return instance;
  }

  // Each nested object is checked on its own. `ValidateNested` would hold a record of every field of a 20 MB agent in
  // memory, and could not stop at the limit on faults.
  function readValue({ shape: nested, variants }: DeclaredField, value: unknown, path: string): unknown {
    if (!isJsonObject(value)) return value;
    const Class = nested?.() ?? variants?.get(value.type as string);
    if (Class) return check(readObject(Class, value, `${path}.`), `${path}.`);
    if (variants)
      report(faultAt(`${path}.type`, because('value.not_one_of', { choices: [...variants.keys()] })));
    return value;
  }

  function readMap(field: DeclaredField, map: JsonObject, path: string): object {
    const members = Object.entries(map).map(([name, member]): [string, unknown] => {
      if (!isJsonObject(member)) report(faultAt(`${path}.${name}`, because('value.not_object')));
      return [name, readValue(field, member, `${path}.${name}`)];
    });
    return Object.fromEntries(members);
  }

  function readObject(Class: Shape, given: JsonObject, prefix: string): object {
    applyRules(Class);
    const fields = declaredFields(Class);
    const instance = new Class() as Record<string, unknown>;
    for (const name of Object.keys(given)) {
      const value = given[name];
      const field = fields.get(name);
      const path = prefix + name;
      if (!field) {
        if (!Class.ignoresUnknown && !Class.reported?.includes(name))
          report(faultAt(path, because('value.unknown_field', { fields: [...fields.keys()] })));
      } else if (field.list && Array.isArray(value) && value.length <= field.list.max) {
        instance[name] = value.map((item, index) => readValue(field, item, `${path}[${index}]`));
      } else if (field.isMap && isJsonObject(value)) {
        instance[name] = readMap(field, value, path);
      } else if (value !== null || field.keepsNull) {
        instance[name] = readValue(field, value, path);
      }
    }
    return instance;
  }

  const instance = readObject(shape, input, '');
  if (!faults.length) return instance as T;
  check(instance, '');
  throw Problem.of('invalid_request', faults);
}

/** What the routes' pipe does, for input that does not come through a route, such as a file. */
export function readShape<T extends object>(shape: Shape<T>, input: unknown): T {
  const instance = toInstance(shape, input);
  const errors = validateSync(instance, VALIDATOR_OPTIONS);
  if (errors.length) throw Problem.of('invalid_request', faultsOf(errors));
  return instance;
}
