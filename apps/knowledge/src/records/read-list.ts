import { compilePath } from '@wakil/http-call';
import { isJsonObject, type Json } from '@wakil/json';
import type { Layout } from './find-list';
import { asList } from './values';

export interface List {
  items: Json[];
  /** How many items the page has, with those that a filter leaves out. */
  size: number;
  /** The steps from the reply to the list. */
  location?: (string | number)[];
}

const SELECTION = /(\[\s*(\*|\?.*)\s*\]|\.\*)$/;
const LAST_NAME = /(\.[^.[\]]+|\[[^[\]]+\])$/;

/** GraphQL and Elasticsearch wrap each record. */
function unwrap(item: Json): Json {
  if (!isJsonObject(item)) return item;
  if (isJsonObject(item._source)) return { _id: item._id ?? null, ...item._source };
  return isJsonObject(item.node) && Object.keys(item).every((name) => /^(node|cursor)$/.test(name))
    ? item.node
    : item;
}

const valuesAt = (path: string, reply: Json) =>
  compilePath(path)
    .all(reply)
    .flatMap(asList)
    .filter((item) => item !== null && item !== '');

/** The items of a reply. Undefined if the list is not there, which is not the same as an empty list. */
export function readList(reply: Json, { format, path, names }: Layout, unwraps: boolean): List | undefined {
  if (names) {
    const found = names.reduce<Json | undefined>(
      (value, name) => (isJsonObject(value) ? value[name] : undefined),
      reply,
    );
    const list = found === undefined ? undefined : readList(found, { format, path: '$' }, unwraps);
    return list && { ...list, location: names };
  }
  // A document comes as a list of its sections.
  if (path === undefined) return Array.isArray(reply) ? { items: reply, size: reply.length } : undefined;
  const whole = path.trim().replace(SELECTION, '') || '$';
  const holder = format === 'xml' ? whole.replace(LAST_NAME, '') || '$' : whole;
  // XML writes an empty list by leaving its elements out, so there it is enough that their parent exists.
  const [found] = compilePath(holder).find(reply);
  if (!found) return undefined;
  const location = holder === whole ? found.location : [...found.location, ''];
  const items = valuesAt(path, reply);
  const size = whole === path ? items.length : Math.max(items.length, valuesAt(whole, reply).length);
  return { items: unwraps ? items.map(unwrap) : items, size, location };
}
