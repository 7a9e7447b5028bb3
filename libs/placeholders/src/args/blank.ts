import { isJsonObject, type Json } from '@wakil/json';

const NOTHING = /^(null|NULL|None|undefined)?$/;

/** What models write for an argument that they have no value for. */
export function isBlank(value: Json): boolean {
  if (typeof value === 'string') return NOTHING.test(value.trim());
  if (Array.isArray(value)) return value.every(isBlank);
  return isJsonObject(value) ? Object.values(value).every(isBlank) : value === null;
}
