import type { Pagination } from '@wakil/contracts';
import type { CallOutcome } from '@wakil/http-call';
import type { Limits } from '@wakil/settings';
import { Pace } from '../pace';
import { type PackedRecord, RecordIds } from '../records/record-ids';
import type { Sender } from './fetcher';
import type { PageReader } from './page-reader';
import { type PageAddress, Paging } from './paging';
import { patiently } from './patiently';
import { SyncFailure } from './sync-failure';

export interface Fetch {
  sender: Sender;
  reader: PageReader;
  pagination?: Pagination;
  limits: Pick<Limits, 'syncPages' | 'sourceRecords'>;
  signal: AbortSignal;
  /** Kept up to date as pages are read. */
  progress: { pages: number; records: number };
}

/** Undefined past the last page. A 404 counts as that only if it is no gap, no outage and no passing fault. */
async function fetchPage({ sender, signal }: Fetch, paging: Paging): Promise<CallOutcome | undefined> {
  const send = (address?: PageAddress) => patiently(() => sender.send(address), signal);
  const outcome = await send(paging.address);
  const beside = outcome.httpStatus === 404 && paging.neighbours();
  if (!beside || (await send(beside.after)).httpStatus !== 404 || (await send(beside.before)).error)
    return outcome;
  const again = await send(paging.address);
  return again.httpStatus === 404 ? undefined : again;
}

/** Every record of a source, once. Throws a `SyncFailure` at the first page that is not right. */
export async function* fetchRecords(fetch: Fetch): AsyncGenerator<PackedRecord> {
  const { reader, limits, signal, progress } = fetch;
  const paging = new Paging(fetch.pagination);
  const ids = new RecordIds();
  const pace = new Pace(signal);
  for (let page = 1; ; page++) {
    const outcome = await fetchPage(fetch, paging);
    signal.throwIfAborted();
    if (!outcome) return;
    let list;
    try {
      list = reader.list(outcome);
    } catch (error) {
      throw error instanceof SyncFailure && page > 1
        ? new SyncFailure(error.code, `page ${page}: ${error.message}`)
        : error;
    }
    // The one page past the limit may be the empty one that marks the end.
    if (page > limits.syncPages + (list.size ? 0 : 1))
      throw new SyncFailure(
        'sync_limit',
        `the source has more than ${limits.syncPages} pages (WAKIL_MAX_SYNC_PAGES); ask for larger pages`,
      );
    progress.pages = page;
    const before = ids.count;
    for (const item of list.items) {
      const record = ids.pack(reader.read(item));
      if (ids.count > limits.sourceRecords)
        throw new SyncFailure(
          'sync_limit',
          `the source has more than ${limits.sourceRecords} records (WAKIL_MAX_SOURCE_RECORDS); split it`,
        );
      progress.records = ids.count;
      if (record) yield record;
      if (pace.due) await pace.rest();
    }
    // Some APIs answer every page past the end with the last one.
    const repeats = list.items.length > 0 && ids.count === before;
    if (!paging.advance(outcome, repeats ? 0 : list.size)) return;
  }
}
