// Many APIs keep a record's own members one level down, and their bookkeeping around them.
import { namesFor } from '@wakil/contracts';
import { isJsonObject, type Json, type JsonObject } from '@wakil/json';
import { isKintoneValue, plainValue } from './typed-values';
import { mapValues } from './values';

/** As in JSON:API and Strapi, Contentful and Airtable, Notion and GeoJSON, Webflow, Coda and Prismic. */
const WRAPPERS = ['attributes', 'fields', 'properties', 'fieldData', 'values', 'data'];
const FIRESTORE_NAME = /^projects\/[^/]+\/databases\/[^/]+\/documents\/.*\/([^/]+)$/;

export const isWrapperName = (name: string): boolean => [...WRAPPERS, 'node', '_source'].includes(name);

/** GraphQL and Elasticsearch wrap each record. */
export function unwrap(item: Json): Json {
  if (!isJsonObject(item)) return item;
  if (isJsonObject(item._source)) return { _id: item._id ?? null, ...item._source };
  return isJsonObject(item.node) && Object.keys(item).every((name) => /^(node|cursor)$/.test(name))
    ? item.node
    : item;
}

const hasWords = (item: JsonObject) => namesFor(item, 'title').length + namesFor(item, 'text').length > 0;

/** Contentful has the id under `sys`, and Firestore at the end of a `name` that is no title. */
function withOwnId(item: JsonObject): JsonObject {
  const { name, ...others } = item;
  const id = typeof name === 'string' ? FIRESTORE_NAME.exec(name)?.[1] : undefined;
  if (id) return { id, ...others };
  return isJsonObject(item.sys) && item.sys.id ? { id: item.sys.id, ...item } : item;
}

/** The members of a record's wrapper, with plain values. Notion marks the title by its type, whatever its name. */
export function wrappedIn(item: JsonObject): { name: string; members: JsonObject } | undefined {
  const name = WRAPPERS.find((one) => isJsonObject(item[one]));
  if (!name) return undefined;
  const wrapper = item[name] as JsonObject;
  const members = mapValues(wrapper, plainValue);
  const title = Object.entries(wrapper).find(([, value]) => isJsonObject(value) && value.type === 'title');
  if (!title || namesFor(members, 'title').length) return { name, members };
  const { [title[0]]: words = null, ...others } = members;
  return { name, members: { ...others, title: words } };
}

/** The record with its own members at the top. One that has a title or a text there already stays as it is. */
export function flatRecord(given: Json): Json {
  const item = unwrap(given);
  if (!isJsonObject(item)) return item;
  const values = Object.values(item);
  if (values.every(isKintoneValue)) {
    const { $id: id, ...members } = mapValues(item, plainValue);
    return id ? { ...members, id } : members;
  }
  if (values.length > 1 && !WRAPPERS.some((name) => isJsonObject(item[name]))) return item;
  const outer = withOwnId(item);
  if (hasWords(outer)) return item;
  const wrapped = wrappedIn(outer);
  if (!wrapped) {
    // As in `{"product": {…}}`. Beside other members, such an object may be the record's supplier.
    const [only = null] = values;
    return values.length === 1 && isJsonObject(only) && hasWords(only) ? only : item;
  }
  const around = Object.entries(outer).filter(([name]) => name !== wrapped.name);
  return {
    ...Object.fromEntries(around),
    ...wrapped.members,
    ...(outer.id !== undefined && { id: outer.id }),
  };
}
