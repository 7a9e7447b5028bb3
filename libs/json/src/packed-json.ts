import { isJsonObject, type Json, type JsonObject, STAND_IN, withExactNumbers } from './json-value';
import { atOnce, type Steps } from './steps';

/** A list or an object with more items or members than this travels in slices of as many. */
const SLICE = 1000;
/** Such a one is looked for down to this level. */
const MAX_DEPTH = 6;

type Path = (string | number)[];

/** A value on its way to another thread, which reads it about as fast as `JSON.parse` can. */
export interface PackedJson {
  /** The value, with its long lists and objects left empty. */
  text: string;
  /** What goes into those, in order. */
  slices: { path: Path; text: string }[];
  /** What marks the long numbers, if there are any. Each thread has its own. */
  standIn?: string;
}

/** The value with its long lists and objects emptied into `slices`. It copies only what it changes. */
function emptied(value: Json, path: Path, slices: PackedJson['slices']): Json {
  const isList = Array.isArray(value);
  if ((!isList && !isJsonObject(value)) || path.length > MAX_DEPTH) return value;
  const entries: [string | number, Json][] = isList ? [...value.entries()] : Object.entries(value);
  const whole = (some: typeof entries) => (isList ? some.map(([, item]) => item) : Object.fromEntries(some));
  if (entries.length > SLICE) {
    for (let from = 0; from < entries.length; from += SLICE)
      slices.push({ path, text: JSON.stringify(whole(entries.slice(from, from + SLICE))) });
    return whole([]);
  }
  const before = slices.length;
  for (const entry of entries)
    if (typeof entry[1] === 'object') entry[1] = emptied(entry[1], [...path, entry[0]], slices);
  return slices.length > before ? whole(entries) : value;
}

export function packJson(value: unknown): PackedJson {
  const slices: PackedJson['slices'] = [];
  const text = JSON.stringify(emptied(value as Json, [], slices));
  const hasLongNumbers = [{ text }, ...slices].some((part) => part.text.includes(STAND_IN));
  return { text, slices, standIn: hasLongNumbers ? STAND_IN : undefined };
}

/** Unpacks a slice at each step, so that the caller can let other work in between. It gives the value at the end. */
export function* unpacking({ text, slices, standIn }: PackedJson): Steps<Json> {
  const read = (part: string) =>
    standIn ? withExactNumbers(JSON.parse(part) as Json, standIn) : (JSON.parse(part) as Json);
  const value = read(text);
  for (const slice of slices) {
    yield;
    const target = slice.path.reduce((outer, step) => (outer as JsonObject)[step] as Json, value);
    if (Array.isArray(target)) target.push(...(read(slice.text) as Json[]));
    // Assigning would lose a member that is named `__proto__`.
    else Object.defineProperties(target, Object.getOwnPropertyDescriptors(read(slice.text) as object));
  }
  return value;
}

export const unpackJson = (packed: PackedJson): Json => atOnce(unpacking(packed));
