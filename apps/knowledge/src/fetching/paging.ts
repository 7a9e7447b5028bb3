import type { Pagination } from '@wakil/contracts';
import { type CallInput, type CallOutcome, compilePath } from '@wakil/http-call';
import { linksIn, textsIn } from '../records/values';

export type PageAddress = NonNullable<CallInput['page']>;

const LINK = /<([^<>]*)>((?:"[^"]*"|[^,"<])*)/g;
const REL = /;\s*rel\s*=\s*(?:"([^"]*)"|([^\s;]+))/i;

function nextLink(header: string | string[] = ''): string | undefined {
  for (const [, url, parameters = ''] of [header].flat().join(',').matchAll(LINK)) {
    const [, quoted, bare] = REL.exec(parameters) ?? [];
    if ((quoted ?? bare)?.toLowerCase().split(/\s+/).includes('next')) return url;
  }
  return undefined;
}

/** Walks a source's pages. It reads the unmasked reply, since a link may hold a secret. */
export class Paging {
  /** Undefined for a first page that is asked for just as the source is written. */
  address?: PageAddress;
  private position = 0;
  private step = 0;
  private pages = 0;
  private readonly visited = new Set<string>();

  constructor(private readonly pagination?: Pagination) {
    if (pagination?.type !== 'page' && pagination?.type !== 'offset') return;
    this.position = pagination.start ?? (pagination.type === 'page' ? 1 : 0);
    this.address = { query: { [pagination.param]: String(this.position) } };
  }

  /** Moves on, or says that this page was the last. `size` is 0 for a page that brought nothing. */
  advance(outcome: CallOutcome, size: number): boolean {
    this.pages++;
    const next = this.after(outcome, size);
    const name = JSON.stringify(next);
    if (!next || this.visited.has(name)) return false;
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

  private after({ reply = null, headers = {} }: CallOutcome, size: number): PageAddress | undefined {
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
        if (!size || (pagination.type === 'page' && this.pages >= Number(headers['x-wp-totalpages'])))
          return undefined;
        this.step = pagination.type === 'page' ? 1 : size;
        this.position += this.step;
        return { query: { [pagination.param]: String(this.position) } };
    }
  }

  private follow(link?: string): PageAddress | undefined {
    return link ? { url: URL.parse(link, this.address?.url)?.href ?? link } : undefined;
  }
}
