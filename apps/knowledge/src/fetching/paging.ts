import type { Pagination } from '@wakil/contracts';
import { type CallInput, type CallOutcome, compilePath, onOwnOrigin } from '@wakil/http-call';
import { linksIn, textsIn } from '../records/values';
import type { Coverage } from './coverage';
import { nextLink, type PageSigns } from './page-signs';

export type PageAddress = NonNullable<CallInput['page']>;

/** Walks a source's pages. It reads the unmasked reply, since a link may hold a secret. */
export class Paging {
  /** Undefined for a first page that is asked for just as the source is written. */
  address?: PageAddress;
  /** The address is that of the page before, as with a scroll's cursor. */
  asksAgain = false;
  /** The page before was blank, and this one is asked for only to see whether that was the end. */
  looksPastEnd = false;
  private position = 0;
  private step = 0;
  private pages = 0;
  private followsPlainLinks = false;
  private readonly visited = new Set<string>();

  /** Links to `plainOrigin` are followed even where `pagination` finds none. */
  constructor(
    private readonly pagination?: Pagination,
    private readonly plainOrigin?: string,
  ) {
    if (pagination?.type !== 'page' && pagination?.type !== 'offset') return;
    this.position = pagination.start ?? (pagination.type === 'page' ? 1 : 0);
    this.address = { query: { [pagination.param]: String(this.position) } };
  }

  /** Moves on, or says that this page was the last. `coverage` already has the page. */
  advance(outcome: CallOutcome, signs: PageSigns, coverage: Coverage): boolean {
    this.pages++;
    const next = this.after(outcome, coverage) ?? this.plainLink(signs);
    if (!next) return false;
    const { blanks } = coverage;
    const name = JSON.stringify(next);
    this.asksAgain = name === JSON.stringify(this.address);
    this.looksPastEnd = blanks.length > 0 && (this.asksAgain || this.step > 0);
    if (this.looksPastEnd && !coverage.mayGoOn) return false;
    if (signs.more === false && (this.asksAgain || blanks.length)) return false;
    if (blanks.length > 1 && blanks.at(-1)?.kind === 'a repeat') return false;
    if (coverage.hasRunDry || (this.visited.has(name) && !this.asksAgain)) return false;
    const blank = blanks.at(-1);
    if (blank) blank.leadsOn = !this.looksPastEnd;
    this.visited.add(name);
    this.address = next;
    return true;
  }

  /** The pages on either side of this one, where pages are counted and it is not the first. */
  neighbours(): { before: PageAddress; after: PageAddress } | undefined {
    const { pagination, position, step } = this;
    if (!step || !pagination || !('param' in pagination)) return undefined;
    const at = (place: number) => ({ query: { [pagination.param]: String(place) } });
    return { before: at(position - step), after: at(position + step) };
  }

  private after({ reply = null, headers = {} }: CallOutcome, { last }: Coverage): PageAddress | undefined {
    const { pagination } = this;
    if (!pagination) return undefined;
    switch (pagination.type) {
      case 'nextUrl':
        return this.follow(linksIn(compilePath(pagination.path).first(reply))[0]);
      case 'linkHeader':
        return this.follow(nextLink(headers.link));
      case 'cursor': {
        const [cursor] = textsIn(compilePath(pagination.path).first(reply), 0);
        return cursor ? { query: { [pagination.param]: cursor } } : undefined;
      }
      default:
        // WordPress answers 400, not an empty list, past its last page.
        if (!last.size || (pagination.type === 'page' && this.pages >= Number(headers['x-wp-totalpages'])))
          return undefined;
        this.step = pagination.type === 'page' ? 1 : last.size;
        this.position += this.step;
        return { query: { [pagination.param]: String(this.position) } };
    }
  }

  private plainLink({ link, more }: PageSigns): PageAddress | undefined {
    this.followsPlainLinks ||= this.pages === 1;
    if (!this.followsPlainLinks || !link || more === false || !this.plainOrigin) return undefined;
    return onOwnOrigin(link, this.plainOrigin) ? this.follow(link) : undefined;
  }

  private follow(link?: string): PageAddress | undefined {
    return link ? { url: URL.parse(link, this.address?.url)?.href ?? link } : undefined;
  }
}
