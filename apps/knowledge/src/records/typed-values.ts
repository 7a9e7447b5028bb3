// Some APIs send each value in an object that names its type.
import { isJsonObject, type Json } from '@wakil/json';
import { richTextOf } from './rich-text';
import { mapValues } from './values';

const FIRESTORE = /^(string|integer|double|boolean|timestamp|null|reference|geoPoint|array|map)Value$/;

/** `{"stringValue": "Tea"}` */
function ofFirestore(type: string, held: Json): Json {
  if (!isJsonObject(held)) return held;
  if (type === 'arrayValue') return plainValue(held.values ?? []);
  return type === 'mapValue' ? plainValue(held.fields ?? {}) : held;
}

/** What `{"type": "select", "select": {"name": "Tea"}}` holds. */
function ofNotion(held: Json): Json {
  if (Array.isArray(held)) return richTextOf(held) ?? held.map(ofNotion);
  return isJsonObject(held) ? (held.name ?? held.start ?? plainValue(held)) : held;
}

/** `{"type": "NUMBER", "value": "4"}` */
export const isKintoneValue = (value: Json): boolean =>
  isJsonObject(value) &&
  'value' in value &&
  typeof value.type === 'string' &&
  /^[A-Z_]+$/.test(value.type) &&
  Object.keys(value).length === 2;

/** The value without the wrapping of Firestore, kintone or Notion, or that of a relation in Strapi. */
export function plainValue(value: Json): Json {
  const words = richTextOf(value);
  if (words !== undefined) return words;
  if (Array.isArray(value)) return value.map(plainValue);
  if (!isJsonObject(value)) return value;
  const names = Object.keys(value);
  const [first = ''] = names;
  const { type, id = null, attributes } = value;
  if (names.length === 1 && FIRESTORE.test(first)) return ofFirestore(first, value[first] ?? null);
  if (names.length === 1 && first === 'data') return plainValue(value.data ?? null);
  if (names.length === 2 && id !== null && isJsonObject(attributes)) return plainValue({ ...attributes, id });
  if (isKintoneValue(value)) return plainValue(value.value ?? null);
  const isNotion =
    typeof type === 'string' &&
    names.includes(type) &&
    names.every((name) => [type, 'type', 'id'].includes(name));
  return isNotion ? ofNotion(value[type] ?? null) : mapValues(value, plainValue);
}
