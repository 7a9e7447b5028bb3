import { asRecord, dottedName, namesFor, type RecordContent, type Source } from '@wakil/contracts';
import { isJsonObject, type Json } from '@wakil/json';
import { because } from '@wakil/phrases';
import { isWrapperName } from '../records/flat-record';
import { hasOwnText, hiddenNames, type RecordView, viewOf, visibilityOf } from '../records/record-view';
import { textsIn } from '../records/values';
import type { Doubt } from './doubts';
import { SyncFailure } from './sync-failure';

const SAMPLE = 20;

/** A null or an empty list on the way may hold the field another day. */
function mayHave(value: Json | undefined, name: string): boolean {
  if (Array.isArray(value)) return !value.length || value.some((item) => mayHave(item, name));
  if (!isJsonObject(value)) return value === null;
  return Object.entries(value).some(
    ([own, member]) =>
      own === name || (name.startsWith(`${own}.`) && mayHave(member, name.slice(own.length + 1))),
  );
}

/** The texts and numbers in a record's fields, but for its id. */
function valuesIn({ fields }: RecordContent): string[] {
  const [id] = namesFor(fields, 'id');
  return Object.entries(fields).flatMap(([name, value]) => (name === id ? [] : textsIn(value)));
}
const countWords = (records: RecordContent[]) =>
  records.flatMap(valuesIn).filter((text) => /\p{L}{2}/u.test(text)).length;

/** Finds what `show` would lose without a word. */
export class ShowCheck {
  private unseen: string[];
  private readonly view: RecordView;
  private isSearchable = false;

  constructor(private readonly source: Source) {
    this.unseen = source.show ?? [];
    this.view = viewOf(visibilityOf(source));
  }

  /** Throws where the first records have nothing by which to find them. */
  addPage(items: Json[], read: (item: Json) => RecordContent): void {
    this.unseen = this.unseen.filter(
      (name) => !items.some((item) => mayHave(asRecord(item), dottedName(name))),
    );
    if (!this.isSearchable && items.length) this.requireSearchable(items.slice(0, SAMPLE), read);
  }

  /** Whether `show` names a field inside a wrapper, as `attributes.price` does. */
  get namesWrapper(): boolean {
    return (this.source.show ?? []).some((name) => isWrapperName(dottedName(name).split('.')[0] ?? ''));
  }

  get doubts(): Doubt[] {
    const reason = because('doubt.show_unseen', { fields: this.unseen });
    return this.unseen.length ? [{ kind: 'show', reason }] : [];
  }

  private requireSearchable(items: Json[], read: (item: Json) => RecordContent): void {
    this.isSearchable = true;
    const records: RecordContent[] = [];
    for (const item of items) {
      const record = read(item);
      if (record.title || (record.text && hasOwnText(record))) return;
      records.push(record);
    }
    const shown = records.map(this.view);
    const hidden = hiddenNames(records, this.view);
    const hidesWords = countWords(shown) < countWords(records) && !(this.source.show && countWords(shown));
    if (hidden.length && (hidesWords || !shown.flatMap(valuesIn).length))
      throw new SyncFailure(
        'no_records',
        because('records.nothing_to_search', { fields: hidden.slice(0, 10) }),
      );
  }
}
