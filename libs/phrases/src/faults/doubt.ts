import type { Cause, Named } from '../wording';

export const DOUBT_FAULTS = {
  'doubt.show_unseen': ({ fields }: { fields: readonly string[] }, named: Named) =>
    `${named('show')} names ${fields.join(', ')}, which no record has; check the spelling`,
  'doubt.page_204': ({ page }: { page: number }) => `page ${page} is a 204`,
  'doubt.page_404': ({ page }: { page: number }) => `page ${page} is a 404`,
  'doubt.page_empty': ({ page }: { page: number }) => `page ${page} is empty`,
  'doubt.page_repeated': ({ page }: { page: number }) => `page ${page} is a repeat`,
  'doubt.short_of_total': ({ total, seen }: { total: number; seen: number }) =>
    `the API counts ${total} records, and gave ${seen}`,
  'doubt.short_of_pages': ({ total, seen }: { total: number; seen: number }) =>
    `the API counts ${total} pages, and gave ${seen}`,
  'doubt.more_follow': ({ page }: { page: number }) => `page ${page} says that more follow`,
  'doubt.page_failed': ({ page }: { page: number }) => `page ${page} reports a failure`,
  'doubt.ended_despite_more': ({ cause }: { cause: Cause }) => `${cause}, though more records were to follow`,
  'doubt.short_page': ({ removed }: { removed: number }) =>
    `a page before the last is short or empty, and ${removed} stored records were not seen`,
  'doubt.ends_early': ({
    pages,
    records,
    recordsBefore,
  }: {
    pages: number;
    records: number;
    recordsBefore: number;
  }) => `the list ends after ${pages} pages and ${records} records, and it had ${recordsBefore} records`,
  'doubt.start_at_zero': (_: object, named: Named) =>
    `if the API counts its pages from 0, set ${named('pagination.start')} to 0`,
  'doubt.set_pagination': (_: object, named: Named) =>
    `set ${named('pagination')}, so that Wakil can ask for the other pages`,
  'doubt.check_pagination': ({ setting }: { setting: string }, named: Named) =>
    `check ${named(`pagination.${setting}`)}`,
  'doubt.partial': ({ sign }: { sign: string }) => `the reply says that it is partial (${sign})`,
  'doubt.gap': ({ cause }: { cause: Cause }) => `${cause}, and later pages have records`,
  'doubt.fewer_records': ({ records, stored }: { records: number; stored: number }) =>
    `the API gave ${records} records, and ${stored} are stored`,
  'doubt.less_text': ({ characters, stored }: { characters: number; stored: number }) =>
    `the API gave ${characters} characters of text, and ${stored} are stored`,
  'doubt.outage_notice': 'the reply reads like a notice that the site is down',
  'doubt.rewritten': 'the page shares almost no words with the stored one, and may be an error page',
};
