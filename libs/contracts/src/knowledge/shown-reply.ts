import { isJsonObject, type Json, type JsonObject } from '@wakil/json';
import { because, type Reason } from '@wakil/phrases';
import { isListName, namesFor } from './field-names';
import { asRecord, dottedName, either, fieldRule, keepMembers, listed, usual } from './shown-fields';
import type { Source } from './source';

const PARTS = ['title', 'text', 'url'] as const;

/** A list of values is of one type, and a row has both texts and numbers. */
const isLoneRow = (list: Json[]) =>
  ['string', 'number'].every((type) => list.some((cell) => typeof cell === type));

/**
 * A live source's reply in its own shape, with what a hit would show of each record. No list is guessed to be the
 * records, since it may be a product's suppliers: it is at `records.path`, has a usual name, or stands alone.
 */
export function shownReply(reply: Json, { show, records = {} }: Pick<Source, 'show' | 'records'>): Json {
  const fields = fieldRule({ show, id: records.id });
  const mapped = listed(PARTS.flatMap((part) => (records[part] ? dottedName(records[part]) : [])));

  function ownMembers(record: JsonObject): JsonObject {
    const found = PARTS.flatMap((part) => (records[part] ? [] : namesFor(record, part).slice(0, 1)));
    const parts = either(
      mapped,
      usual((name) => found.includes(name)),
    );
    return keepMembers(record, either(parts, fields(record)));
  }

  function walk(value: Json, path: string[] | undefined): Json {
    if (Array.isArray(value))
      return isLoneRow(value)
        ? ownMembers(Object.fromEntries(value.entries()))
        : value.map((item) => walk(asRecord(item), path));
    if (!isJsonObject(value)) return value;
    const own = ownMembers(value);
    const members = Object.entries(value);
    const inner = members.filter(
      ([name, member]) =>
        (Array.isArray(member) || isJsonObject(member)) &&
        !Object.hasOwn(own, name) &&
        (path ? name === path[0] : isListName(name) || (members.length === 1 && value === reply)),
    );
    return {
      ...own,
      ...Object.fromEntries(inner.map(([name, member]) => [name, walk(member, path?.slice(1))])),
    };
  }

  const path = records.path && dottedName(records.path.replace(/\[(\?.*|\d+)\]/g, ''));
  return walk(reply, path === undefined ? undefined : path.split('.').filter(Boolean));
}

/** Whether there is a value, or an empty list, which says that nothing was found. An id may not count. */
function saysSomething(value: Json, countsId: boolean): boolean {
  if (Array.isArray(value)) return !value.length || value.some((item) => saysSomething(item, countsId));
  if (!isJsonObject(value)) return value !== null;
  const [id] = countsId ? [] : namesFor(value, 'id');
  return Object.entries(value).some(([name, member]) => name !== id && saysSomething(member, countsId));
}

/** What is wrong with a live reply that had something to say, of which nothing is shown. */
export function nothingShown(reply: Json, shown: Json, { show }: Pick<Source, 'show'>): Reason | undefined {
  const countsId = Boolean(show);
  if (saysSomething(shown, countsId) || !saysSomething(reply, countsId)) return undefined;
  return because('records.nothing_shown');
}
