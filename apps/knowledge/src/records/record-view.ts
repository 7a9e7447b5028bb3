import {
  fieldRule,
  keepMembers,
  namesIn,
  type RecordContent,
  type Source,
  type Visibility,
} from '@wakil/contracts';
import type { JsonObject } from '@wakil/json';
import { LRUCache } from 'lru-cache';
import { textsIn } from './values';

/** The text of a record that has none. Stored records are recognised by it, so it must never change. */
export const listFields = (fields: JsonObject): string =>
  Object.entries(fields)
    .map(([name, value]) => [name, typeof value === 'boolean' ? String(value) : textsIn(value, 1).join(', ')])
    .filter(([, text]) => text)
    .map((pair) => pair.join(': '))
    .join('\n');

export const hasOwnText = ({ text, fields }: RecordContent): boolean =>
  !text.includes(': ') || text !== listFields(fields);

/** A record is stored whole, for filters. This is all of it that may be shown or searched. */
export type RecordView = <Content extends RecordContent>(stored: Content) => Content;

/** As it is kept beside the source, where a search reads it. */
export const visibilityOf = ({ show, records }: Source): string => JSON.stringify({ show, id: records?.id });

const views = new LRUCache<string, RecordView>({
  max: 1000,
  memoMethod(visibility) {
    const ruleFor = fieldRule(JSON.parse(visibility) as Visibility);
    return (stored) => {
      const fields = keepMembers(stored.fields, ruleFor(stored.fields));
      return { ...stored, text: hasOwnText(stored) ? stored.text : listFields(fields), fields };
    };
  },
});

export const viewOf = (visibility: string): RecordView => views.memo(visibility);

/** The dotted names of what the records have and do not show. */
export function hiddenNames(records: RecordContent[], view: RecordView): string[] {
  const all = new Set(records.flatMap(({ fields }) => namesIn(fields)));
  for (const record of records) for (const name of namesIn(view(record).fields)) all.delete(name);
  return [...all];
}
