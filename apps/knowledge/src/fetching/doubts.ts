import type { Pagination } from '@wakil/contracts';
import { because, type Reason, withAdvice } from '@wakil/phrases';
import type { Baseline, DoubtKind } from '../storage/baseline';
import { type Blank, type Coverage, DRIFT } from './coverage';

/** A reason to think that a sync did not see everything. */
export interface Doubt {
  kind: DoubtKind;
  reason: Reason;
}

export interface Reading {
  coverage: Coverage;
  pagination?: Pagination;
  last?: Baseline & { records: number };
  /** How many stored records were not seen. */
  removed?: number;
}

const BLANKS = {
  empty: 'doubt.page_empty',
  'a 204': 'doubt.page_204',
  'a 404': 'doubt.page_404',
  'a repeat': 'doubt.page_repeated',
} as const;

const describeBlank = ({ page, kind }: Blank) => because(BLANKS[kind], { page });
const countsPages = (pagination?: Pagination) => pagination?.type === 'page' || pagination?.type === 'offset';

function shortOfTotal({ coverage, last }: Reading): Reason | undefined {
  const { totals, seen, allowance, endsFull, pages } = coverage;
  if (!Number.isFinite(totals.least) || seen >= totals.least - allowance) return undefined;
  if (!last?.metTotal && !totals.countRecords(seen, endsFull && pages === 1)) return undefined;
  return because('doubt.short_of_total', { total: totals.least, seen });
}

function promisesMore({ coverage, pagination }: Reading): Reason | undefined {
  const { last, blanks, pages } = coverage;
  const { more, next, totalPages = 0 } = last.signs;
  const [blank] = blanks;
  if (more === false) return undefined;
  if (totalPages > pages + blanks.length || (totalPages > pages && blank?.kind !== 'empty'))
    return because('doubt.short_of_pages', { total: totalPages, seen: pages });
  if (!blank) return more || next ? because('doubt.more_follow', { page: pages }) : undefined;
  if (blank.signs.failed && (next || !countsPages(pagination)))
    return because('doubt.page_failed', { page: blank.page });
  // Many APIs name a next page after any full one, so an empty page may well be the end.
  const isPromised =
    blank.kind === 'empty'
      ? (blank.signs.more ?? more)
      : (more ?? (next || !countsPages(pagination))) &&
        (blank.kind !== 'a repeat' || blank.size === last.size);
  return isPromised ? because('doubt.ended_despite_more', { cause: describeBlank(blank) }) : undefined;
}

function ignoresParameter({ coverage: { pages, blanks, endsFull, last } }: Reading): Reason | undefined {
  const saysEnd = (last.signs.more ?? last.signs.next) === false || last.signs.totalPages === 1;
  return pages === 1 && blanks[0]?.kind === 'a repeat' && endsFull && !saysEnd
    ? describeBlank(blanks[0])
    : undefined;
}

/** Some APIs always have short pages, and lose a record now and then. */
function hasShortPage({
  coverage: { shortPages, pageSize },
  last,
  removed = 0,
}: Reading): Reason | undefined {
  const before = last?.shortPages ?? 0;
  if (!last || shortPages <= before || removed <= (before ? pageSize / 2 : 0)) return undefined;
  return because('doubt.short_page', { removed });
}

/** A list that really shrank seldom ends with a full page, or loses whole pages at once. */
function endsEarly({ coverage, last }: Reading): Reason | undefined {
  const { pages, seen, blanks, totals } = coverage;
  const { size, signs } = coverage.last;
  if (!last || pages >= last.pages) return undefined;
  if ((signs.more ?? signs.next) === false || signs.totalPages === pages) return undefined;
  const ending = blanks[0]?.kind;
  const endsOddly = ending && ending !== 'empty' && ending !== last.ending;
  const lost = Math.min(last.records, last.metTotal ? totals.least : Infinity) - seen;
  const pageSize = last.pageSize ?? coverage.pageSize;
  // With no blank page after it, a short page gave no link or cursor, and so was the last by the API's own word.
  const usualLoss = blanks.length ? Math.max(pageSize, last.records / 20) : Infinity;
  if (lost <= (size < pageSize ? usualLoss : endsOddly ? 0 : Math.min(DRIFT, size - 1))) return undefined;
  return because('doubt.ends_early', { pages, records: seen, recordsBefore: last.records });
}

/** Where only one page was read, the fault is likely the source's own. */
function advice({ coverage, pagination }: Reading): Reason | undefined {
  const { pages, totals, seen, pageSize } = coverage;
  const lacksOnePage =
    pagination?.type === 'page' && pagination.start !== 0 && totals.least - seen === pageSize;
  if (lacksOnePage) return because('doubt.start_at_zero');
  if (pages > 1) return undefined;
  if (!pagination) return because('doubt.set_pagination');
  const setting =
    coverage.blanks.length && 'param' in pagination ? 'param' : 'path' in pagination ? 'path' : 'type';
  return because('doubt.check_pagination', { setting });
}

export function doubtsOf(reading: Reading): Doubt[] {
  const { coverage, last } = reading;
  const { gap, meetsTotal, hasAll, partial } = coverage;
  // The total of a partial reply counts only what it has.
  const ofReply: Doubt[] = partial
    ? [{ kind: 'partial', reason: because('doubt.partial', { sign: partial }) }]
    : [];
  if (hasAll || (meetsTotal && last?.metTotal && !coverage.last.signs.more)) return ofReply;
  const reasons = {
    total: shortOfTotal(reading),
    gap: gap && because('doubt.gap', { cause: describeBlank(gap) }),
    short: hasShortPage(reading),
    more: promisesMore(reading),
    ignored: meetsTotal ? undefined : ignoresParameter(reading),
    fewer: endsEarly(reading),
  };
  const ofPages = Object.entries(reasons).flatMap(([kind, reason]) =>
    reason ? { kind: kind as Doubt['kind'], reason: withAdvice(reason, advice(reading)) } : [],
  );
  return [...ofReply, ...ofPages];
}
