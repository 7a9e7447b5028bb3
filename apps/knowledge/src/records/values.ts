import { isJsonObject, type Json, type JsonObject } from '@wakil/json';

export const asList = (value: Json | undefined): Json[] =>
  Array.isArray(value) ? value : value === null || value === undefined ? [] : [value];

/** Every text and number in a value, to some depth. XML attributes beside an element's text are left out. */
export function textsIn(value: Json | undefined, depth = Infinity): string[] {
  if (value === null || value === undefined || typeof value === 'boolean') return [];
  if (Array.isArray(value)) return value.flatMap((item) => textsIn(item, depth));
  if (!isJsonObject(value)) return [value.toString()];
  if (value.rendered !== undefined) return textsIn(value.rendered, depth);
  if (!depth) return textsIn(value['#text'], 0);
  return Object.entries(value).flatMap(([name, member]) =>
    name.startsWith('@') ? [] : textsIn(member, depth - 1),
  );
}

/** A link as JSON, RSS and Atom write it. */
export function linksIn(value: Json | undefined): string[] {
  return asList(value).flatMap((link) => {
    if (!isJsonObject(link)) return typeof link === 'string' ? [link] : [];
    return textsIn(link['@href'] ?? link.href ?? link.url ?? link, 0);
  });
}

export const mapValues = (object: JsonObject, change: (member: Json) => Json): JsonObject =>
  Object.fromEntries(Object.entries(object).map(([name, member]) => [name, change(member)]));
