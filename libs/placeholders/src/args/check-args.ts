import { type Arg, type Fault, faultAt, type ValueRule } from '@wakil/contracts';
import { isJsonObject, type Json, type JsonObject } from '@wakil/json';
import { because, type Language, type Reason } from '@wakil/phrases';
import { isBlank } from './blank';
import { boundsFault, SCALARS, type Setting } from './read-scalar';

const MAX_FAULTS = 100;

interface Place extends Setting {
  path: string;
  faults: Fault[];
}

function refuse({ faults, path }: Place, reason: Reason): null {
  if (faults.length < MAX_FAULTS) faults.push(faultAt(path, reason));
  return null;
}

/** The value as its rule types it. What does not fit is added to the place's faults. */
export function readValue(rule: ValueRule, given: Json, place: Place): Json {
  if (rule.type === 'object') {
    if (!isJsonObject(given)) return refuse(place, because('value.not_object'));
    return rule.properties?.length ? readMembers(rule.properties, given, place) : given;
  }
  if (rule.type === 'array') {
    if (!Array.isArray(given)) return refuse(place, because('value.not_list'));
    const fault = boundsFault(rule, given.length, 'array');
    if (fault) return refuse(place, fault);
    const { items } = rule;
    if (!items) return given;
    return given.map((item, index) => readValue(items, item, { ...place, path: `${place.path}[${index}]` }));
  }
  const reading = SCALARS[rule.type](rule, given, place);
  return 'fault' in reading ? refuse(place, reading.fault) : reading.value;
}

/** A blank that the argument can take is a value, since an empty text or list may clear a field. */
function isLeftOut(arg: Arg, given: Json, place: Place): boolean {
  if (given === null) return true;
  if ((arg.required && (arg.default ?? null) === null) || !isBlank(given)) return false;
  const faults: Fault[] = [];
  readValue(arg, given, { ...place, faults });
  return faults.length > 0;
}

function readMembers(declared: Arg[], given: JsonObject, outer: Place): JsonObject {
  const placeOf = (name: string) => ({ ...outer, name, path: `${outer.path}.${name}` });
  const values: JsonObject = {};
  for (const arg of declared) {
    const place = placeOf(arg.name);
    const passed = Object.hasOwn(given, arg.name) ? (given[arg.name] ?? null) : null;
    const value = isLeftOut(arg, passed, place) ? (arg.default ?? null) : passed;
    if (value !== null) values[arg.name] = readValue(arg, value, place);
    else if (arg.required) refuse(place, because('value.required'));
  }
  for (const name of Object.keys(given)) {
    if (outer.faults.length >= MAX_FAULTS) break;
    if (Object.hasOwn(values, name) || declared.some((arg) => arg.name === name)) continue;
    refuse(placeOf(name), because('args.unknown', { names: declared.map((arg) => arg.name) }));
  }
  return values;
}

/** The arguments, typed and with their defaults. Use `values` only when there are no faults. */
export function checkArgs(
  declared: Arg[],
  given: JsonObject,
  language?: Language,
): { values: JsonObject; faults: Fault[] } {
  const faults: Fault[] = [];
  return { values: readMembers(declared, given, { path: 'args', name: '', language, faults }), faults };
}
