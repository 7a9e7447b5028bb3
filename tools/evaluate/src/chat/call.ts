import { isJsonObject, type Json, type JsonObject } from '@wakil/json';

/** A call as a model made it, or as the API received it. */
export interface Call {
  action: string;
  args: JsonObject;
}

/** The values under these names, at any depth. */
export function valuesNamed(names: string[], value: Json): string[] {
  if (Array.isArray(value)) return value.flatMap((item) => valuesNamed(names, item));
  if (!isJsonObject(value)) return [];
  return Object.entries(value).flatMap(([name, member]) => {
    if (!names.includes(name)) return valuesNamed(names, member);
    if (member === null || member === '') return [];
    return typeof member === 'string' ? member : JSON.stringify(member);
  });
}
