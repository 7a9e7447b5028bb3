import { type Arg, type Fault, faultAt, type ValueRule } from '@wakil/contracts';
import { isJsonObject, type Json, type JsonObject } from '@wakil/json';
import { because, type Reason } from '@wakil/phrases';
import { boundsFault, SCALARS } from './read-scalar';

const MAX_FAULTS = 100;

function refuse(faults: Fault[], path: string, reason: Reason): null {
  if (faults.length < MAX_FAULTS) faults.push(faultAt(path, reason));
  return null;
}

/** The value as its rule types it. What does not fit is added to `faults`. */
export function readValue(rule: ValueRule, given: Json, path: string, faults: Fault[]): Json {
  if (rule.type === 'object') {
    if (!isJsonObject(given)) return refuse(faults, path, because('value.not_object'));
    return rule.properties?.length ? readMembers(rule.properties, given, path, faults) : given;
  }
  if (rule.type === 'array') {
    if (!Array.isArray(given)) return refuse(faults, path, because('value.not_list'));
    const fault = boundsFault(rule, given.length, 'array');
    if (fault) return refuse(faults, path, fault);
    const { items } = rule;
    return items ? given.map((item, index) => readValue(items, item, `${path}[${index}]`, faults)) : given;
  }
  const reading = SCALARS[rule.type](rule, given);
  return 'fault' in reading ? refuse(faults, path, reading.fault) : reading.value;
}

function readMembers(declared: Arg[], given: JsonObject, path: string, faults: Fault[]): JsonObject {
  const values: JsonObject = {};
  for (const arg of declared) {
    // Models write null for what they leave out.
    const value = (Object.hasOwn(given, arg.name) ? given[arg.name] : null) ?? arg.default ?? null;
    if (value !== null) values[arg.name] = readValue(arg, value, `${path}.${arg.name}`, faults);
    else if (arg.required) refuse(faults, `${path}.${arg.name}`, because('value.required'));
  }
  for (const name of Object.keys(given)) {
    if (faults.length >= MAX_FAULTS) break;
    if (Object.hasOwn(values, name) || declared.some((arg) => arg.name === name)) continue;
    const names = declared.map((arg) => arg.name);
    refuse(faults, `${path}.${name}`, because('args.unknown', { names }));
  }
  return values;
}

/** The arguments, typed and with their defaults. Use `values` only when there are no faults. */
export function checkArgs(declared: Arg[], given: JsonObject): { values: JsonObject; faults: Fault[] } {
  const faults: Fault[] = [];
  return { values: readMembers(declared, given, 'args', faults), faults };
}
