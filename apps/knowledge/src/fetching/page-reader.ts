import type { RecordMapping } from '@wakil/contracts';
import { type CallOutcome, causeOf, compilePath } from '@wakil/http-call';
import type { Json } from '@wakil/json';
import { because, withAdvice } from '@wakil/phrases';
import type { Cleaner } from '../records/clean-text';
import { findLists, type Layout, locationAt } from '../records/find-list';
import { flatRecord, unwrap } from '../records/flat-record';
import { complains } from '../records/list-places';
import { type Item, itemReader } from '../records/read-item';
import { type List, readList } from '../records/read-list';
import type { ShowCheck } from './show-check';
import { isSitemap } from './site-crawl';
import { SyncFailure } from './sync-failure';

const PARTS = ['id', 'title', 'text', 'url'] as const;
const SITEMAP: Layout = { format: 'xml', path: '$.urlset.url' };
/** Enough to tell whether a record has words, without the cost of reading its HTML. */
const roughly: Cleaner = (text) => text.slice(0, 200);

/** Judges each page of a source and finds its items, in the masked reply: an echoed secret is never stored. */
export class PageReader {
  readonly read: (item: Json, clean?: Cleaner) => Item;
  /** The paths among which the builder must choose, once a reply has had several likely lists. */
  candidates?: string[];
  private mappingChecked = false;

  /** Once the layout is known, a reply of another shape is an error and not a new set of records. */
  constructor(
    private readonly mapping: RecordMapping = {},
    origin?: string,
    public layout: Layout | null = null,
    private readonly showCheck?: ShowCheck,
  ) {
    const read = itemReader(mapping, origin);
    // A document's sections are text already, and may speak of HTML.
    this.read = (item, clean) =>
      read(
        item,
        this.layout?.format === 'text' || this.layout === SITEMAP ? String : clean,
        this.layout?.isDeep,
      );
  }

  /** Whether the reply is a sitemap whose pages are the records. A builder who gives paths wants its own entries. */
  takesAsSitemap(outcome: CallOutcome): boolean {
    const isMapped = this.mapping.path ?? PARTS.some((part) => this.mapping[part]);
    if (isMapped || !isSitemap(outcome) || (this.layout && this.layout.path !== SITEMAP.path)) return false;
    this.layout = SITEMAP;
    return true;
  }

  list(outcome: CallOutcome): List {
    const { error, httpStatus, result = null, format = 'text' } = outcome;
    if (error) throw new SyncFailure(error.code, causeOf(outcome));
    if (httpStatus === 204) return { items: [], size: 0 };
    if (result === null) throw new SyncFailure('no_records', because('records.empty_reply'));
    const layout = (this.layout ??= this.findLayout(result, format));
    const list = layout.format === format ? readList(result, layout, this.reshaperFor(layout)) : undefined;
    if (!list) {
      const lack =
        layout.format === format
          ? because('records.no_list_at', { path: layout.path ?? '$' })
          : because('records.other_format', { format, expected: layout.format });
      throw new SyncFailure('no_records', withAdvice(lack, because('records.check_path')));
    }
    // Taken for the last page, it would cut the source short.
    if (!list.size && complains(result))
      throw new SyncFailure('no_records', because('records.error_in_reply'));
    if (list.items.length && !this.mappingChecked) this.checkMapping(list.items);
    if (format !== 'text') this.showCheck?.addPage(list.items, (item) => this.read(item, roughly).content);
    return list;
  }

  private findLayout(reply: Json, format: Layout['format']): Layout {
    if (format === 'text' && this.mapping.path)
      throw new SyncFailure('no_records', because('records.path_in_text'));
    if (format === 'text') return { format };
    const { path } = this.mapping;
    const written = PARTS.flatMap((part) => (part !== 'url' && this.mapping[part]) || []).map(compilePath);
    const fits = written.length
      ? (item: Json) => written.every((one) => one.first(item) !== undefined)
      : undefined;
    const found = path
      ? [format === 'json' ? locationAt(path, reply, fits) : { path }]
      : findLists(reply, format === 'xml', fits);
    if (!found.length) throw new SyncFailure('no_records', because('records.no_list'));
    if (found.length === 1) return { format, ...found[0], isDeep: true };
    this.candidates = found.flatMap((one) => one.path ?? []);
    throw new SyncFailure('no_records', because('records.several_lists', { paths: this.candidates }));
  }

  /** A builder who names a record's parts or fields does so as the API sends them, so the record then keeps its shape. */
  private reshaperFor({ isDeep }: Layout): (item: Json) => Json {
    const keepsShape =
      PARTS.some((part) => this.mapping[part]) || (isDeep ? this.showCheck?.namesWrapper : this.mapping.path);
    return keepsShape ? (item) => item : isDeep ? flatRecord : unwrap;
  }

  /** A misspelt path, or a field that the API renamed, would otherwise blank every record. */
  private checkMapping(items: Json[]): void {
    this.mappingChecked = true;
    for (const part of PARTS) {
      const written = this.mapping[part];
      const path = written && part !== 'url' ? compilePath(written) : undefined;
      if (path && items.every((item) => path.first(item) === undefined))
        throw new SyncFailure('no_records', because('records.part_not_found', { part, path: written ?? '' }));
    }
  }
}
