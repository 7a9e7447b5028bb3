import { Pace } from '@wakil/background';
import type { Pagination } from '@wakil/contracts';
import type { CallOutcome } from '@wakil/http-call';
import { because } from '@wakil/phrases';
import type { Limits } from '@wakil/settings';
import { cleanAhead, longHtmlIn } from '../records/clean-text';
import type { List } from '../records/read-list';
import { type PackedRecord, RecordIds } from '../records/record-ids';
import { Coverage } from './coverage';
import type { Sender } from './fetcher';
import type { PageReader } from './page-reader';
import { signsOf } from './page-signs';
import { type PageAddress, Paging } from './paging';
import { patiently } from './patiently';
import { SiteCrawl } from './site-crawl';
import { SyncFailure } from './sync-failure';

export interface Fetch {
  sender: Sender;
  reader: PageReader;
  pagination?: Pagination;
  limits: Pick<Limits, 'syncPages' | 'sourceRecords'>;
  signal: AbortSignal;
  /** These are kept up to date as pages are read. */
  progress: { pages: number; records: number };
  coverage?: Coverage;
  ids?: RecordIds;
}

/** Undefined past the last page. A 404 counts as that only if it is no gap, no outage and no passing fault. */
async function fetchPage({ sender, signal }: Fetch, paging: Paging): Promise<CallOutcome | undefined> {
  const send = (address?: PageAddress) => patiently(() => sender.send(address), signal);
  const outcome = await send(paging.address);
  const beside = outcome.httpStatus === 404 && !paging.looksPastEnd && paging.neighbours();
  if (!beside || (await send(beside.after)).httpStatus !== 404 || (await send(beside.before)).error)
    return outcome;
  const again = await send(paging.address);
  return again.httpStatus === 404 ? undefined : again;
}

/** A page's new records. Returns how many of its items were not new. */
async function* readPage(
  { reader, limits, progress }: Fetch,
  { items }: List,
  { ids, pace, asksAgain }: { ids: RecordIds; pace: Pace; asksAgain: boolean },
): AsyncGenerator<PackedRecord, number> {
  let repeats = 0;
  for (const value of items) {
    const long = longHtmlIn(value);
    const item = reader.read(value, long.length ? await cleanAhead(long, pace) : undefined);
    // The same page again may differ in a time or a counter.
    const record = asksAgain && ids.has(item) ? undefined : ids.pack(item);
    if (ids.count > limits.sourceRecords)
      throw new SyncFailure('sync_limit', because('sync.too_many_records', { limit: limits.sourceRecords }));
    progress.records = ids.count;
    if (record) yield record;
    else repeats++;
    if (pace.due) await pace.rest();
  }
  return repeats;
}

/** Every record of a source, once. Throws a `SyncFailure` at the first page that is not right. */
export async function* fetchRecords(fetch: Fetch): AsyncGenerator<PackedRecord> {
  const {
    sender,
    reader,
    limits,
    signal,
    progress,
    coverage = new Coverage(),
    ids = new RecordIds(),
  } = fetch;
  const paging = new Paging(fetch.pagination, sender.plainOrigin);
  const pace = new Pace(signal);
  for (let page = 1; ; page++) {
    const outcome = await fetchPage(fetch, paging);
    signal.throwIfAborted();
    if (!outcome) return void coverage.blanks.push({ kind: 'a 404', page, size: 0, signs: {} });
    if (page === 1 && sender.visit && reader.takesAsSitemap(outcome)) {
      for await (const items of new SiteCrawl({ sender, signal, maxPages: limits.syncPages }).pages(
        outcome,
      )) {
        yield* readPage(fetch, { items, size: items.length }, { ids, pace, asksAgain: false });
        progress.pages++;
      }
      return;
    }
    let list;
    try {
      list = reader.list(outcome);
    } catch (error) {
      if (!(error instanceof SyncFailure) || page === 1) throw error;
      if (paging.looksPastEnd) return;
      throw new SyncFailure(error.code, because('sync.on_page', { page, cause: error.reason }));
    }
    if (pace.due) await pace.rest();
    const { items, size } = list;
    const { asksAgain, looksPastEnd } = paging;
    const signs = signsOf(outcome, list);
    coverage.partial ??= signs.partial;
    const repeats = yield* readPage(fetch, list, { ids, pace, asksAgain });
    const isBlank = !size || (repeats > 0 && repeats === items.length);
    // Blank pages past the limit may be those that mark the end, and only a few in a row are asked for.
    if (page > limits.syncPages && !isBlank)
      throw new SyncFailure('sync_limit', because('sync.too_many_pages', { limit: limits.syncPages }));
    if (!isBlank || !looksPastEnd) progress.pages = page;
    // A last page that points to itself has nothing more to give, like an empty one.
    const kind = outcome.httpStatus === 204 ? 'a 204' : size && !asksAgain ? 'a repeat' : 'empty';
    if (isBlank) coverage.blanks.push({ kind, page, size, signs });
    else coverage.addPage(items, size, repeats, signs);
    if (!paging.advance(outcome, signs, coverage)) return;
  }
}
