import { Pace } from '@wakil/background';
import {
  nothingShown,
  shownReply,
  type Source,
  type SourceRecord,
  type SourceTest,
  toFailure,
} from '@wakil/contracts';
import type { CallOutcome } from '@wakil/http-call';
import type { Json } from '@wakil/json';
import { because } from '@wakil/phrases';
import { cleanAhead, longHtmlIn } from '../records/clean-text';
import type { List } from '../records/read-list';
import { RecordIds } from '../records/record-ids';
import { hiddenNames, viewOf, visibilityOf } from '../records/record-view';
import { Coverage } from './coverage';
import { doubtsOf } from './doubts';
import type { Sender } from './fetcher';
import { PageReader } from './page-reader';
import { signsOf } from './page-signs';
import { Paging } from './paging';
import { ShowCheck } from './show-check';
import { SiteCrawl } from './site-crawl';
import { isLive, numbersIn } from './source-call';
import { SyncFailure } from './sync-failure';

const SHOWN = 10;
const SITE_MS = 20_000;

/** A site's first few pages stand for its first page. */
async function firstPages(sitemap: CallOutcome, sender: Sender): Promise<List> {
  const items: Json[] = [];
  const signal = AbortSignal.timeout(SITE_MS);
  try {
    for await (const records of new SiteCrawl({ sender, signal, maxPages: Infinity }).pages(sitemap))
      if (items.push(...records) >= SHOWN) break;
  } catch (error) {
    if (!signal.aborted) throw error;
  }
  return { items, size: items.length };
}

/** Reads the first page as a sync would. */
export async function testSource(source: Source, sender: Sender): Promise<SourceTest> {
  const { pagination } = source;
  const paging = new Paging(pagination, sender.plainOrigin);
  const showCheck = new ShowCheck(source);
  const reader = new PageReader(source.records, sender.origin, null, showCheck);
  let request: SourceTest['request'];
  const outcome = await sender.send(paging.address, (shown) => (request = shown));
  const { httpStatus, result: response = null, durationMs, error } = outcome;
  const seen = { httpStatus, response, durationMs, request };
  // A lookup's reply keeps its shape, so it need hold no list.
  if (isLive(source)) {
    const shown = shownReply(response, source);
    const unshown = error ? undefined : nothingShown(response, shown, source);
    const failure = unshown ? toFailure('no_records', unshown) : error;
    return { success: !failure, ...seen, records: [], shown, error: failure };
  }
  try {
    const pace = new Pace();
    const isSite = sender.visit && reader.takesAsSitemap(outcome);
    const list = isSite ? await firstPages(outcome, sender) : reader.list(outcome);
    const [signs, coverage] = [signsOf(outcome, list), new Coverage(numbersIn(source))];
    if (list.size) coverage.addPage(list.items, list.size, 0, signs);
    coverage.partial = signs.partial;
    const hasNextPage = paging.advance(outcome, signs, coverage);
    if (!list.items.length && !hasNextPage)
      throw new SyncFailure('no_records', because('records.empty_list'));
    const [items, ids] = [list.items.slice(0, SHOWN), new RecordIds()];
    const clean = await cleanAhead(longHtmlIn(items), pace);
    const stored = items.flatMap((value): SourceRecord[] => {
      const item = reader.read(value, clean);
      const packed = ids.pack(item);
      return packed ? [{ id: packed.id, ...item.content }] : [];
    });
    const view = viewOf(visibilityOf(source));
    const [doubt] = hasNextPage ? [] : [...doubtsOf({ coverage, pagination }), ...showCheck.doubts];
    return {
      success: !doubt,
      ...seen,
      records: stored.map(view),
      hidden: hiddenNames(stored, view),
      path: reader.layout?.path,
      hasNextPage,
      skipped: sender.skips.summary,
      error: doubt && toFailure('sync_held', doubt.reason),
    };
  } catch (failure) {
    if (!(failure instanceof SyncFailure)) throw failure;
    const { candidates } = reader;
    return {
      success: false,
      ...seen,
      records: [],
      candidates,
      error: toFailure(failure.code, failure.reason),
    };
  }
}
