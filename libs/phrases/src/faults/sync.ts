import type { Cause, Named } from '../wording';

export const SYNC_FAULTS = {
  'sync.too_many_records': ({ limit }: { limit: number }) =>
    `the source has more than ${limit} records (WAKIL_MAX_SOURCE_RECORDS); split it`,
  'sync.too_many_pages': ({ limit }: { limit: number }) =>
    `the source has more than ${limit} pages (WAKIL_MAX_SYNC_PAGES); ask for larger pages`,
  'sync.on_page': ({ page, cause }: { page: number; cause: Cause }) => `page ${page}: ${cause}`,
  'sync.live_source': 'A live source is called for each lookup, and has nothing to sync.',
  'sync.source_saved': 'The source was saved again, and a new sync took over.',
  'sync.held': ({ cause }: { cause: Cause }, named: Named) =>
    `${cause}. Nothing was changed. If the records that were read are right, sync with ${named('{"accept": true}')}`,
  'sync.internal_error': ({ id }: { id: string }) => `Wakil failed. Its log has the details, under ${id}.`,
  'sync.not_held': 'The last sync is not held, so there is nothing to accept.',
  'sync.source_deleted': 'The source was deleted.',
  'sync.interrupted': 'Wakil stopped before the sync ended. The stored records are unchanged.',
  'sync.taken_over': 'another sync took over',
};
