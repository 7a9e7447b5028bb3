import { atOnce, isJsonObject, type JsonObject, type Steps } from '@wakil/json';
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

/** Whether the value is of the right type, and only waits to be filled in. An id is needed to tell parts apart. */
function isUnfilled({ target, property, value }: ValidationError): boolean {
  const { list, schema } = declaredFields(target?.constructor as Shape).get(property) ?? {};
  if (list) return Array.isArray(value) && !value.length;
  const { type, enum: choices } = schema as { type?: string; enum?: string[] };
  return type === 'string' && !choices && property !== 'id' && value === '';
}

/** One reading of input. It is a class since generators that are made anew for each request are slow. */
class Reader {
  readonly faults: Fault[] = [];
  /** Whether the object that is being read is a part of a shape that may be unfinished. */
  private isInUnfinished = false;

  constructor(private readonly unfilled: Fault[]) {}

  *readObject(Class: Shape, given: JsonObject, prefix: string): Steps<object> {
    applyRules(Class);
    const fields = declaredFields(Class);
    const instance = new Class() as Record<string, unknown>;
    const outer = this.isInUnfinished;
    this.isInUnfinished ||= !!Class.mayBeUnfinished;
    for (const name of Object.keys(given)) {
      const value = given[name];
      const field = fields.get(name);
      const path = prefix + name;
      if (!field) {
        if (!Class.ignoresUnknown && !Class.reported?.includes(name))
          this.report(faultAt(path, because('value.unknown_field', { fields: [...fields.keys()] })));
      } else if (field.list && Array.isArray(value) && value.length <= field.list.max) {
        instance[name] = yield* this.readList(field, value, path);
      } else if (field.isMap && isJsonObject(value)) {
        instance[name] = yield* this.readMap(field, value, path);
      } else if (value !== null || field.keepsNull) {
        instance[name] = yield* this.readValue(field, value, path);
      }
    }
    this.isInUnfinished = outer;
    return instance;
  }

  check(instance: object, prefix: string): object {
    const errors = validateSync(instance, VALIDATOR_OPTIONS);
    if (!errors.length) return instance;
    const empty = this.isInUnfinished ? errors.filter(isUnfilled) : [];
    const wrong = errors.filter((error) => !empty.includes(error));
    this.unfilled.push(...faultsOf(empty, prefix));
    for (const fault of faultsOf(wrong, prefix)) this.report(fault);
    return instance;
  }

  // Each nested object is checked on its own. `ValidateNested` would hold a record of every field of a 20 MB agent in
  // memory, and could not stop at the limit on faults.
  private *readValue(
    { shape: nested, variants }: DeclaredField,
    value: unknown,
    path: string,
  ): Steps<unknown> {
    if (!isJsonObject(value)) return value;
    const Class = nested?.() ?? variants?.get(value.type as string);
    if (Class) {
      yield;
      return this.check(yield* this.readObject(Class, value, `${path}.`), `${path}.`);
    }
    if (variants)
      this.report(faultAt(`${path}.type`, because('value.not_one_of', { choices: [...variants.keys()] })));
    return value;
  }

  private *readList(field: DeclaredField, list: unknown[], path: string): Steps<unknown[]> {
    const items = [];
    for (const [index, item] of list.entries())
      items.push(yield* this.readValue(field, item, `${path}[${index}]`));
    return items;
  }

  private *readMap(field: DeclaredField, map: JsonObject, path: string): Steps<object> {
    const members: [string, unknown][] = [];
    for (const [name, member] of Object.entries(map)) {
      if (!isJsonObject(member)) this.report(faultAt(`${path}.${name}`, because('value.not_object')));
      members.push([name, yield* this.readValue(field, member, `${path}.${name}`)]);
    }
    return Object.fromEntries(members);
  }

  private report(fault: Fault): void {
    if (this.faults.push(fault) === MAX_FAULTS) throw Problem.of('invalid_request', this.faults);
  }
}

/**
 * Makes an instance of a shape from input, for class-validator to check. Values of open fields (arguments, defaults)
 * are not copied or looked into. If there is an unknown field or a fault in a nested object, it refuses the input with
 * every fault's path, the instance's own included. What is still empty in a shape that may be unfinished goes to `unfilled`.
 */
export function* toInstance<T extends object>(
  shape: Shape<T>,
  input: unknown,
  unfilled: Fault[] = [],
): Steps<T> {
  if (!isJsonObject(input))
    throw Problem.of('invalid_request', [faultAt('', because('request.body_not_object'))]);
  const reader = new Reader(unfilled);
  const instance = yield* reader.readObject(shape, input, '');
  if (!reader.faults.length) return instance as T;
  reader.check(instance, '');
  throw Problem.of('invalid_request', [...unfilled, ...reader.faults].slice(0, MAX_FAULTS));
}

/** What the routes' pipe does, for input that does not come through a route, such as a file. It must be finished. */
export function readShape<T extends object>(shape: Shape<T>, input: unknown): T {
  const unfilled: Fault[] = [];
  const instance = atOnce(toInstance(shape, input, unfilled));
  const faults = [...unfilled, ...faultsOf(validateSync(instance, VALIDATOR_OPTIONS))];
  if (faults.length) throw Problem.of('invalid_request', faults.slice(0, MAX_FAULTS));
  return instance;
}

/** The texts and lists that are still empty in what a route has taken. */
export function* unfilledIn(shape: Shape, taken: object): Steps<Fault[]> {
  const unfilled: Fault[] = [];
  try {
    yield* toInstance(shape, taken, unfilled);
  } catch (error) {
    // An earlier release may have stored what a route would now refuse.
    if (!(error instanceof Problem)) throw error;
  }
  return unfilled.slice(0, MAX_FAULTS);
}
