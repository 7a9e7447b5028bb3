// Reads the pages that a sitemap lists.
import { type CallOutcome, causeOf, onOwnOrigin } from '@wakil/http-call';
import { isJsonObject, type Json } from '@wakil/json';
import { because, type Reason } from '@wakil/phrases';
import { hash } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { asList, textsIn } from '../records/values';
import type { Sender } from './fetcher';
import { patiently } from './patiently';
import { type Robots, robotsIn } from './robots';
import { SyncFailure } from './sync-failure';

const AT_ONCE = 4;

export interface Crawl {
  sender: Sender;
  maxPages: number;
  signal: AbortSignal;
}

/** The addresses in a sitemap's `url` elements, or in an index's `sitemap` elements. */
function addressesIn(reply: Json | undefined, root: string, element: string): string[] | undefined {
  const list = isJsonObject(reply) ? reply[root] : undefined;
  if (list === undefined) return undefined;
  const entries = isJsonObject(list) ? asList(list[element]).filter(isJsonObject) : [];
  return entries.flatMap(({ loc }) => textsIn(loc, 0)).map((address) => address.trim());
}

const pagesIn = ({ result }: CallOutcome) => addressesIn(result, 'urlset', 'url');
const sitemapsIn = ({ result }: CallOutcome) => addressesIn(result, 'sitemapindex', 'sitemap');

export const isSitemap = (outcome: CallOutcome): boolean =>
  !outcome.error && outcome.format === 'xml' && !!(pagesIn(outcome) ?? sitemapsIn(outcome));

/** What asking again would not change. Any other failure may pass, and must not cost the page its records. */
const isLasting = ({ httpStatus = 0, error }: CallOutcome) =>
  [401, 403, 404, 410].includes(httpStatus) ||
  ['unreadable_reply', 'reply_too_large', 'bad_redirect', 'host_not_allowed'].includes(error?.code ?? '');

export class SiteCrawl {
  private readonly origin: string;
  private readonly known = new Set<string>();
  private readonly texts = new Set<string>();

  constructor(private readonly crawl: Crawl) {
    this.origin = crawl.sender.origin as string;
  }

  /** Each page's records. */
  async *pages(sitemap: CallOutcome): AsyncGenerator<Json[]> {
    const { sender, signal } = this.crawl;
    const robots = await this.readRobots();
    const addresses = (await this.listedIn(sitemap)).filter((address) => {
      const isAllowed = robots.allows(address);
      if (!isAllowed) sender.skips.add(because('site.disallowed'), address);
      return isAllowed;
    });
    const size = robots.delayMs ? 1 : AT_ONCE;
    for (let from = 0; from < addresses.length; from += size) {
      if (from) await setTimeout(robots.delayMs, undefined, { signal });
      const batch = addresses.slice(from, from + size);
      const outcomes = await Promise.all(batch.map((address) => this.visit(address)));
      for (const [at, outcome] of outcomes.entries()) yield this.recordsIn(outcome, batch[at] as string);
    }
    const [cause] = sender.skips.causes;
    if (!this.texts.size && cause)
      throw new SyncFailure('no_records', because('site.nothing_read', { cause }));
  }

  private visit(address: string, options?: { asText: boolean }): Promise<CallOutcome> {
    const { sender, signal } = this.crawl;
    return patiently(() => sender.visit?.(address, options) as Promise<CallOutcome>, signal);
  }

  /** As RFC 9309 has it: a site with no such file allows all, and one that cannot serve it allows nothing. */
  private async readRobots(): Promise<Robots> {
    const address = `${this.origin}/robots.txt`;
    const outcome = await this.visit(address, { asText: true });
    const { httpStatus = 500, error, reply } = outcome;
    if (error && (httpStatus >= 500 || httpStatus === 429 || httpStatus < 300))
      throw this.failure(outcome, address);
    return robotsIn(address, !error && typeof reply === 'string' ? reply : '');
  }

  /** The pages of a sitemap, or of all those that an index leads to. */
  private async listedIn(first: CallOutcome): Promise<string[]> {
    const [pages, sitemaps] = [this.fresh(pagesIn(first)), this.fresh(sitemapsIn(first))];
    // An array is also walked through what is added meanwhile.
    for (const address of sitemaps) {
      const outcome = await this.visit(address);
      if (outcome.error) throw this.failure(outcome, address);
      if (!isSitemap(outcome)) throw this.failure(outcome, address, because('site.no_sitemap'));
      for (const page of this.fresh(pagesIn(outcome))) pages.push(page);
      sitemaps.push(...this.fresh(sitemapsIn(outcome)));
    }
    return pages;
  }

  /** Those on the site's own origin that have not come up before. */
  private fresh(addresses: string[] = []): string[] {
    const { sender, maxPages: limit } = this.crawl;
    return addresses.flatMap((written) => {
      const address = onOwnOrigin(written, this.origin)?.href.replace(/#.*/, '');
      if (!address) sender.skips.add(because('site.elsewhere', { origin: this.origin }), written);
      if (!address || this.known.has(address)) return [];
      if (this.known.add(address).size > limit)
        throw new SyncFailure('sync_limit', because('site.too_many_pages', { limit }));
      return address;
    });
  }

  private recordsIn(outcome: CallOutcome, address: string): Json[] {
    const { error, format, result } = outcome;
    if (error && !isLasting(outcome)) throw this.failure(outcome, address);
    if (error || format !== 'text' || !Array.isArray(result)) {
      this.crawl.sender.skips.add(error ? causeOf(outcome) : because('site.no_document'), address);
      return [];
    }
    // Several addresses often lead to one page.
    const text = hash('sha1', JSON.stringify(result, ['title', 'text']));
    if (this.texts.has(text)) return [];
    this.texts.add(text);
    return result;
  }

  private failure(outcome: CallOutcome, path: string, cause: Reason = causeOf(outcome)): SyncFailure {
    return new SyncFailure(outcome.error?.code ?? 'no_records', because('general.at_path', { path, cause }));
  }
}
