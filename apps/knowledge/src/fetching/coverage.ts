import type { Json } from '@wakil/json';
import type { BlankKind } from '../storage/baseline';
import type { PageSigns } from './page-signs';
import { Totals } from './totals';

/** A page that brought nothing new. */
export interface Blank {
  kind: BlankKind;
  page: number;
  size: number;
  signs: PageSigns;
  /** The API's own link or cursor leads on from it. */
  leadsOn?: boolean;
}

/** A list that changes while it is read may miss its total by this many, or by half a percent. */
export const DRIFT = 5;
/** So many empty pages in a row are the end, though each names a next one. */
const EMPTY_PAGES = { usual: 10, sparse: 200 };

/** What the pages read so far say about how much of the list they are. */
export class Coverage {
  /** Those that brought something new. */
  pages = 0;
  /** Items, with those that a filter in `records.path` leaves out. */
  seen = 0;
  pageSize = 0;
  last: { size: number; signs: PageSigns } = { size: 0, signs: {} };
  /** The blank pages since the last one that was not. */
  blanks: Blank[] = [];
  /** A blank page that had records after it. */
  gap?: Blank;
  /** What a page had that says it is partial. */
  partial?: string;
  /** Of each page that had records after it. */
  private readonly earlierSizes: number[] = [];
  readonly totals = new Totals();

  /** `askedSizes` are the numbers in the request, one of which may be its page size. */
  constructor(private readonly askedSizes: number[] = []) {}

  addPage(items: Json[], size: number, repeats: number, signs: PageSigns): void {
    // An API that filters each page after cutting it has empty pages, and uneven ones.
    this.gap ??= this.blanks.find(({ kind, leadsOn }) => kind !== 'empty' || (this.endsFull && !leadsOn));
    if (this.pages) this.earlierSizes.push(this.last.size);
    this.earlierSizes.push(...this.blanks.map(() => 0));
    this.seen += size - (this.pages ? repeats : 0);
    this.pages++;
    this.pageSize = Math.max(this.pageSize, size);
    this.last = { size, signs };
    this.blanks = [];
    this.totals.add(signs.total, items);
  }

  /** How many pages before the last lack more than a few records. */
  get shortPages(): number {
    const least = this.pageSize - Math.min(DRIFT, this.pageSize / 5);
    return this.earlierSizes.filter((size) => size < least).length;
  }

  /** Whether the last page with records is as large as a page gets, so that more may follow. */
  get endsFull(): boolean {
    const { size } = this.last;
    const isUsual = size % 5 === 0 || (size >= 12 && size % 4 === 0) || this.askedSizes.includes(size);
    return size > 0 && size === this.pageSize && (isUsual || this.pages >= 3);
  }

  /** How many records the list may lack of its total. Always less than a page. */
  get allowance(): number {
    const { least, most } = this.totals;
    if (this.pages === 1 && !this.blanks.length && this.endsFull) return 0;
    return Math.min(this.pageSize - 1, Math.max(DRIFT, this.seen / 200) + Math.max(0, most - least));
  }

  /** Whether the API's total is what has been read. */
  get meetsTotal(): boolean {
    return this.seen >= this.totals.least && this.seen <= this.totals.most + this.allowance;
  }

  /** Whether a total of the whole list has been read. On one page, a total may be that page's own count. */
  get hasAll(): boolean {
    const isOfList = this.pages > 1 || this.blanks.some(({ size, signs }) => !size && signs.total?.value);
    return isOfList && this.meetsTotal;
  }

  /** Whether links or cursors that lead to blank pages have been followed far enough. */
  get hasRunDry(): boolean {
    const { blanks } = this;
    const isSparse = !this.pages || this.earlierSizes.includes(0) || blanks.at(-1)?.signs.more;
    return blanks.length >= (this.hasAll ? 1 : EMPTY_PAGES[isSparse ? 'sparse' : 'usual']);
  }

  /** Whether to look past a blank page, which may be a fault and not the end. */
  get mayGoOn(): boolean {
    const [blank, second] = this.blanks;
    if (!blank || second || !this.pages || this.last.signs.more === false) return false;
    if (this.pages > 1 && this.meetsTotal) return false;
    return blank.kind !== 'empty' || (this.pages > 1 && this.endsFull);
  }
}
