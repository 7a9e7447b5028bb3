// YAML forbids a key that is written twice, but descriptions that were merged by hand have them.
import { isJsonObject, type Json, type JsonObject, stringifyJson } from '@wakil/json';
import { mapTag } from 'js-yaml';
import { isDeepStrictEqual } from 'node:util';
import { objectOf } from './description';

/** A key whose two values differ. The later one is kept. */
export interface Conflict {
  map: JsonObject;
  key: string;
}

const PROSE = /^(description|summary|title)$/;

/** A tag for `load` with `json: true`. `onConflict` gives the reason to refuse the text, or an empty one. */
export function tolerantMapTag(onConflict: (conflict: Conflict) => string, check: (value: Json) => void) {
  // With `json: true`, the loader asks `has` only for the keys that `<<` brings, which may be overridden.
  const merged = new WeakMap<object, Set<string>>();
  const tag: typeof mapTag = {
    ...mapTag,
    has(map, key) {
      if (mapTag.has(map, key)) return true;
      merged.set(map, (merged.get(map) ?? new Set<string>()).add(String(key)));
      return false;
    },
    addPair(map, written, value) {
      if (!mapTag.has(map, written) || merged.get(map)?.delete(String(written)))
        return mapTag.addPair(map, written, value);
      const [key, first, second] = [String(written), mapTag.get(map, written) as Json, value as Json];
      check([first, second]);
      if (isSame(first, second) || (PROSE.test(key) && typeof second === 'string')) return '';
      if (
        key.startsWith('/') &&
        isJsonObject(first) &&
        isJsonObject(second) &&
        haveOtherMethods(first, second)
      )
        return mapTag.addPair(map, key, { ...first, ...second });
      return onConflict({ map: map as JsonObject, key }) || mapTag.addPair(map, key, value);
    },
  };
  return tag;
}

/** A long number's digits are private, so a comparison of objects does not see them. */
function isSame(first: Json, second: Json): boolean {
  const digitsOf = (value: Json) =>
    stringifyJson(value)
      .match(/\d{16,}/g)
      ?.sort();
  return isDeepStrictEqual([first, digitsOf(first)], [second, digitsOf(second)]);
}

const haveOtherMethods = (first: JsonObject, second: JsonObject) =>
  Object.keys({ parameters: [], servers: [], ...first }).every(
    (key) =>
      isSame(first[key] ?? null, second[key] ?? null) ||
      !(key in second || /^(parameters|servers)$/.test(key)),
  );

/** Tells of a conflict whether it is about a component that nothing refers to. */
export function isUnusedIn(root: Json, text: string): (conflict: Conflict) => boolean {
  const { components, definitions } = objectOf(root);
  const sections = Object.values({ ...objectOf(components), securitySchemes: null, definitions });
  // A discriminator may name a schema without a path, and a subtype is used through its parent.
  const mentions = (key: string) => text.includes(`/${key}`) || text.includes('discriminator');
  return ({ map, key }) => sections.includes(map) && !mentions(key);
}
