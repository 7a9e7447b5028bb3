import { ExactNumber } from '@wakil/json';
import { CORE_SCHEMA, floatCoreTag, intCoreTag, mapTag, mergeTag, NOT_RESOLVED } from 'js-yaml';

const JSON_NUMBER = /^-?(0|[1-9]\d*)(\.\d+)?(e[-+]?\d+)?$/i;

/** Only what JSON would call a number is one, and .5. 0812 and +6281 are a code and a phone number, so they stay text. */
function resolve(source: string): ExactNumber | number | typeof NOT_RESOLVED {
  if (JSON_NUMBER.test(source)) return new ExactNumber(source);
  return /^-?\.\d+$/.test(source) ? Number(source) : NOT_RESOLVED;
}

const numberTag = {
  ...floatCoreTag,
  resolve,
  // A text that any other reader would take for a number is written in quotes.
  checkPattern: (source: string) => intCoreTag.checkPattern(source) || floatCoreTag.checkPattern(source),
  identify: (value: unknown) => typeof value === 'number' || value instanceof ExactNumber,
  represent: String,
};

/** A {{placeholder}} with no quotes is a map whose key is a map. It is let through, to be refused at its field. */
function keyOf(key: unknown): unknown {
  if (key instanceof ExactNumber) return String(key);
  return typeof key === 'object' && key !== null ? `{ ${Object.keys(key).slice(0, 1).join()} }` : key;
}

/** YAML as Wakil's files are read and written: with merge keys, and with every digit of a number kept. */
export const FILE_SCHEMA = CORE_SCHEMA.withTags(
  mergeTag,
  numberTag,
  { ...intCoreTag, resolve, implicit: false, identify: () => false },
  {
    ...mapTag,
    addPair: (map: Record<string, unknown>, key, value) => mapTag.addPair(map, keyOf(key), value),
    has: (map: Record<string, unknown>, key) => mapTag.has(map, keyOf(key)),
  },
);
