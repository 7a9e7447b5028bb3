import { compilePath } from '@wakil/http-call';
import { isJsonObject, type Json } from '@wakil/json';
import type { Layout } from './find-list';
import { COMPLAINT } from './likeness';
import { placedItem } from './placed-item';
import { asList } from './values';

export interface List {
  items: Json[];
  /** How many items the page has, with those that a filter leaves out. Of records in groups, how many groups. */
  size: number;
  /** The steps from the reply to the list. */
  location?: (string | number)[];
}

type Reshape = (item: Json) => Json;

const SELECTION = /(\[\s*(\*|\?.*)\s*\]|\.\*)$/;
const LAST_NAME = /(\.[^.[\]]+|\[[^[\]]+\])$/;

const isItem = (item: Json) => item !== null && item !== '';

function valuesAt(path: string, reply: Json): Json[] {
  const found = compilePath(path).all(reply);
  // Usually it is one long list, which `flatMap` would copy slowly.
  return (found.length === 1 ? asList(found[0]) : found.flatMap(asList)).filter(isItem);
}

/** What a path that ends in a selection finds. Beside records that are keyed by id, a count or an error is no record. */
function selectedAt(path: string, reply: Json, { format }: Layout, reshape: Reshape): Json[] {
  const found = compilePath(path).find(reply);
  const hasRecords = found.some(({ value }) => isJsonObject(value));
  return found.flatMap(({ value, location }) => {
    const key = location.at(-1);
    const isKeyed = format === 'json' && typeof key === 'string' && !Array.isArray(value);
    if (isKeyed && (COMPLAINT.test(key) || (hasRecords && !isJsonObject(value)))) return [];
    return asList(value)
      .filter(isItem)
      .map((item) => placedItem(reshape(item), reply, location, isKeyed));
  });
}

/** The items of a reply. Undefined if the list is not there, which is not the same as an empty list. */
export function readList(reply: Json, layout: Layout, reshape: Reshape): List | undefined {
  const { format, path, names, groups, isDeep } = layout;
  if (names) {
    const found = names.reduce<Json | undefined>(
      (value, name) => (isJsonObject(value) ? value[name] : undefined),
      reply,
    );
    const list = found === undefined ? undefined : readList(found, { format, path: '$' }, reshape);
    return list && { ...list, location: names };
  }
  // A document comes as a list of its sections.
  if (path === undefined) return Array.isArray(reply) ? { items: reply, size: reply.length } : undefined;
  const whole = (groups ?? path).trim().replace(SELECTION, '') || '$';
  const holder = format === 'xml' ? whole.replace(LAST_NAME, '') || '$' : whole;
  // XML writes an empty list by leaving its elements out, so there it is enough that their parent exists.
  const [found] = compilePath(holder).find(reply);
  if (!found) return undefined;
  const location = holder === whole ? found.location : [...found.location, ''];
  const isSelection = whole !== path;
  const items =
    isDeep && isSelection ? selectedAt(path, reply, layout, reshape) : valuesAt(path, reply).map(reshape);
  if (groups) return { items, size: compilePath(groups).all(reply).length, location };
  // An object of plain values, such as `{"message": "Back soon"}`, is not the keyed records that were there before.
  if (layout.isKeyed) return items.every(isJsonObject) ? { items, size: items.length, location } : undefined;
  const size = isSelection ? Math.max(items.length, valuesAt(whole, reply).length) : items.length;
  return { items, size, location };
}
