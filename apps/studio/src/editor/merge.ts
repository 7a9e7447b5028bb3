import { isJsonObject, type Json, type JsonObject, stringifyJson } from '@wakil/json';

type Part = Json | undefined;

export const isSame = (one: unknown, other: unknown): boolean =>
  (one === undefined) === (other === undefined) && stringifyJson(one) === stringifyJson(other);

/** A list of actions or nodes, as a map by id. */
function byId(list: Part = []): Map<string, Json> | undefined {
  if (!Array.isArray(list) || !list.every((item) => isJsonObject(item) && typeof item.id === 'string'))
    return undefined;
  return new Map(list.map((item) => [(item as JsonObject).id as string, item]));
}

const byName = (object: Part = {}) => (isJsonObject(object) ? new Map(Object.entries(object)) : undefined);

/** Two editors' changes to one draft. Where both changed a thing mine is kept, and its path is among the clashes. */
export function merge<Value>(base: Value, mine: Value, theirs: Value): { merged: Value; clashes: string[] } {
  const clashes: string[] = [];

  function mergePart(base: Part, mine: Part, theirs: Part, path: string): Part {
    if (isSame(base, theirs) || isSame(mine, theirs)) return mine;
    if (isSame(base, mine)) return theirs;
    const isList = Array.isArray(mine ?? theirs);
    const [before, my, their] = [base, mine, theirs].map((part) => (isList ? byId(part) : byName(part)));
    // A list that is left out is empty, but an object that is left out was deleted.
    if (!before || !my || !their || (!isList && !(mine && theirs))) {
      clashes.push(path);
      return mine;
    }
    const parts = [...new Set([...my.keys(), ...their.keys()])].flatMap((key) => {
      const part = mergePart(
        before.get(key),
        my.get(key),
        their.get(key),
        isList ? `${path}[${key}]` : `${path}.${key}`,
      );
      return part === undefined ? [] : [[key, part] as const];
    });
    return isList ? parts.map(([, part]) => part) : Object.fromEntries(parts);
  }

  const merged = mergePart(base as Json, mine as Json, theirs as Json, '') as Value;
  return { merged, clashes: clashes.map((path) => path.slice(1)) };
}
