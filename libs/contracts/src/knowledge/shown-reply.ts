import { isJsonObject, type Json, type JsonObject } from '@wakil/json';
import { isListName, namesFor } from './field-names';
import { dottedName, either, fieldRule, keepMembers, listed, usual } from './shown-fields';
import type { Source } from './source';

const PARTS = ['title', 'text', 'url'] as const;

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
    if (Array.isArray(value)) return value.map((item) => walk(item, path));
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
