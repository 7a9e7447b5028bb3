import type { Cause } from '../cause';

export const SITE_FAULTS = {
  'site.elsewhere': ({ origin }: { origin: string }) => `it is not on ${origin}`,
  'site.disallowed': 'robots.txt does not allow it',
  'site.noindex': 'it asks not to be indexed',
  'site.no_document': 'it is not a page or a document',
  'site.too_many_pages': ({ limit }: { limit: number }) =>
    `the site has more than ${limit} pages (WAKIL_MAX_SYNC_PAGES); use a sitemap of a part of it`,
  'site.no_sitemap': 'it is not a sitemap',
  'site.nothing_read': ({ cause }: { cause: Cause }) => `no page of the sitemap was read: ${cause}`,
};
