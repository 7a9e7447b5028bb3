import type { Pagination } from '@wakil/contracts';
import { type Blank, type Coverage, DRIFT } from './coverage';

/** A reason to think that a sync did not see everything. */
export interface Doubt {
  kind: 'total' | 'gap' | 'more' | 'ignored' | 'fewer' | 'notice';
  reason: string;
}

/** What a sync leaves for the next to compare with. One of 0.1.0 left only `pages`. */
export interface Baseline {
  pages: number;
  pageSize?: number;
  /** Whether the API's total was its number of records. */
  metTotal?: boolean;
  ending?: Blank['kind'];
  /** Of titles and texts. */
  chars?: number;
  /** The doubts that the builder overruled. */
  accepted?: Doubt['kind'][];
}

export interface Reading {
  coverage: Coverage;
  pagination?: Pagination;
  last?: Baseline & { records: number };
}

const told = ({ page, kind }: Blank) => `page ${page} is ${kind}`;
const countsPages = (pagination?: Pagination) => pagination?.type === 'page' || pagination?.type === 'offset';

function shortOfTotal({ coverage, last }: Reading): string | undefined {
  const { totals, seen, allowance, endsFull, pages } = coverage;
  if (!Number.isFinite(totals.least) || seen >= totals.least - allowance) return undefined;
  if (!last?.metTotal && !totals.countRecords(seen, endsFull && pages === 1)) return undefined;
  return `the API counts ${totals.least} records, and gave ${seen}`;
}

function promisesMore({ coverage, pagination }: Reading): string | undefined {
  const { last, blanks, pages } = coverage;
  const { more, next, totalPages = 0 } = last.signs;
  const [blank] = blanks;
  if (more === false) return undefined;
  if (totalPages > pages + blanks.length || (totalPages > pages && blank?.kind !== 'empty'))
    return `the API counts ${totalPages} pages, and gave ${pages}`;
  if (!blank) return more || next ? `page ${pages} says that more follow` : undefined;
  if (blank.signs.failed && (next || !countsPages(pagination))) return `page ${blank.page} reports a failure`;
  // Many APIs name a next page after any full one, so an empty page may well be the end.
  const isPromised =
    blank.kind === 'empty'
      ? (blank.signs.more ?? more)
      : (more ?? (next || !countsPages(pagination))) &&
        (blank.kind !== 'a repeat' || blank.size === last.size);
  return isPromised ? `${told(blank)}, though more records were to follow` : undefined;
}

function ignoresParameter({ coverage: { pages, blanks, endsFull, last } }: Reading): string | undefined {
  const saysEnd = (last.signs.more ?? last.signs.next) === false || last.signs.totalPages === 1;
  return pages === 1 && blanks[0]?.kind === 'a repeat' && endsFull && !saysEnd ? told(blanks[0]) : undefined;
}

/** A list that really shrank seldom ends with a full page, and one that was cut off always does. */
function endsEarly({ coverage, last }: Reading): string | undefined {
  const { pages, seen, blanks, totals, pageSize } = coverage;
  const { size, signs } = coverage.last;
  if (!last || pages >= last.pages || size < (last.pageSize ?? pageSize)) return undefined;
  if ((signs.more ?? signs.next) === false || signs.totalPages === pages) return undefined;
  const ending = blanks[0]?.kind;
  const endsOddly = ending && ending !== 'empty' && ending !== last.ending;
  const lost = Math.min(last.records, last.metTotal ? totals.least : Infinity) - seen;
  if (lost <= (endsOddly ? 0 : Math.min(DRIFT, size - 1))) return undefined;
  return `the list ends after ${pages} pages and ${seen} records, and it had ${last.records} records`;
}

/** Where only one page was read, the fault is likely the source's own. */
function advice({ coverage, pagination }: Reading): string {
  if (coverage.pages > 1) return '';
  if (!pagination) return '; set pagination, so that Wakil can ask for the other pages';
  const setting =
    coverage.blanks.length && 'param' in pagination ? 'param' : 'path' in pagination ? 'path' : 'type';
  return `; check pagination.${setting}`;
}

export function doubtsOf(reading: Reading): Doubt[] {
  const { coverage, last } = reading;
  const { gap, meetsTotal, pages } = coverage;
  // On one page, a total may be that page's own count.
  if (meetsTotal && (pages > 1 || (last?.metTotal && !coverage.last.signs.more))) return [];
  const reasons = {
    total: shortOfTotal(reading),
    gap: gap && `${told(gap)}, and later pages have records`,
    more: promisesMore(reading),
    ignored: meetsTotal ? undefined : ignoresParameter(reading),
    fewer: endsEarly(reading),
  };
  return Object.entries(reasons).flatMap(([kind, reason]) =>
    reason ? { kind: kind as Doubt['kind'], reason: reason + advice(reading) } : [],
  );
}
