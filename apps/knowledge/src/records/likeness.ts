// How much a value looks like records, by its members' names.
import { isPublicName, namesFor, onlyNameIn, type RecordPart } from '@wakil/contracts';
import { isJsonObject, type Json, type JsonObject } from '@wakil/json';
import { flatRecord } from './flat-record';

const SAMPLE = 20;
/** As in "17", "-Na1", "sku_42" or a random one, and unlike a word. */
const ID_LIKE = /\d|^-|^[A-Za-z]{20}$/;

export const COMPLAINT = /^(errors?|warnings?|faults?)$/i;
/** Lists that say something about the records, and are seldom the records themselves. */
export const SIDE_LIST =
  /^_?(tags?|labels|facets?|filters?|links?|images?|media|included|includes|reviews?|comments?|replies|variants?|variations|options|attachments?|authors?|translations|localizations|related.*|breadcrumbs?)(Collection)?$/i;
export const GROUP_LIST = /^(faq_?)?(category|categories|sections?|groups?|topics?|kategori|カテゴリー?)$/i;

/** These only lead to a list, and say nothing of what is in it. */
export const CONNECTION = /^(data|edges|nodes|list)$/i;

export const has = (item: JsonObject, part: RecordPart): boolean => namesFor(item, part).length > 0;

export const isDocument = (item: JsonObject): boolean => has(item, 'title') && has(item, 'text');

export const hasTitle = (item: JsonObject): boolean => has(item, 'title') || onlyNameIn(item).length > 0;

/** It has the likes of a price or a stock. */
export const isProduct = (item: JsonObject): boolean =>
  Object.keys(item).some((name) => isPublicName(name, ['price', 'stock', 'sku']));

/** The first few, as they would be read. */
export const sampleOf = (items: Json[]): JsonObject[] =>
  items.slice(0, SAMPLE).map(flatRecord).filter(isJsonObject);

/** From 1 for any object to 5 for one with a title, and a text or a price. */
export const likeness = (item: JsonObject): number =>
  1 + 2 * Number(hasTitle(item)) + 2 * Number(has(item, 'text') || (hasTitle(item) && isProduct(item)));

export const shapeOf = (item: JsonObject): string => Object.keys(item).sort().join();

/** The records of an object that is keyed by their ids. Undefined for any other object. */
export function keyedRecords(object: JsonObject): Json[] | undefined {
  const members = Object.entries(object).filter(([, member]) => member !== null);
  if (members.some(([key, member]) => Array.isArray(member) && !COMPLAINT.test(key))) return undefined;
  const keyed = members.filter(([key, member]) => isJsonObject(member) && !COMPLAINT.test(key));
  const records = keyed.map(([, member]) => member);
  const sample = sampleOf(records);
  if (!sample.length || (has(object, 'title') && keyed.length < members.length)) return undefined;
  const hasWords = sample.some((record) => likeness(record) > 1);
  if (keyed.every(([key]) => ID_LIKE.test(key))) return hasWords || keyed.length > 1 ? records : undefined;
  // Keys that are words may be slugs, but also the names of different things, such as a product and its maker.
  const kinds = new Set(
    sample.map((record) => (keyed.length > 2 ? namesFor(record, 'title')[0] : shapeOf(record))),
  );
  const isAlike = kinds.size === 1 && sample.every(hasTitle);
  return keyed.length > 1 && keyed.length === members.length && isAlike ? records : undefined;
}
