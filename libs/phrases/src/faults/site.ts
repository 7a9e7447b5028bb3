import type { Cause } from '../wording';

export const SITE_FAULTS = {
  'site.elsewhere': ({ origin }: { origin: string }) => `it is not on ${origin}`,
  'site.disallowed': 'robots.txt does not allow it',
  'site.noindex': 'it asks not to be indexed',
  'site.login_page': "the page asks for a login; make it public, or send a key in the source's headers",
  'site.not_found': 'the page says that it was not found; check its address',
  'site.needs_scripts': 'the page gets its text from scripts, which are not run; use the API that it calls',
  'site.no_document': 'it is not a page or a document',
  'site.too_many_pages': ({ limit }: { limit: number }) =>
    `the site has more than ${limit} pages (WAKIL_MAX_SYNC_PAGES); use a sitemap of a part of it`,
  'site.no_sitemap': 'it is not a sitemap',
  'site.nothing_read': ({ cause }: { cause: Cause }) => `no page of the sitemap was read: ${cause}`,
};
