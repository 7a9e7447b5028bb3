import { bareName } from '@wakil/contracts';
import type { CallOutcome } from '@wakil/http-call';
import { isJsonObject, type Json, type JsonObject } from '@wakil/json';
import type { List } from '../records/read-list';
import { linksIn, textsIn } from '../records/values';

/** What a reply says, beside its records, about the rest of the list. */
export interface PageSigns {
  /** As in `has_more`. */
  more?: boolean;
  /** Whether it names a next page. False where it has the member for that, and leaves it empty. */
  next?: boolean;
  /** The next page, where that is a web address. It may hold a secret. */
  link?: string;
  /** As in `success: false`. */
  failed?: boolean;
  totalPages?: number;
  total?: Total;
}

export interface Total {
  value: number;
  /** Its name says that it counts records. A bare `total` may be money. */
  isCount: boolean;
  /** It stands beside the likes of `page` or `limit`. */
  isBesidePaging: boolean;
}

const names = (list: string) => list.split(' ');
const HOLDERS =
  /^(meta|metadata|responsemetadata|pagination|paging|pager|page|pageinfo|info|links|cursors?)$/;
const MORE = names('hasmore hasnext hasnextpage hasmorepages hasmoreresults moreresults more');
const LAST = names('islast islastpage last');
const NEXT = names(
  'next nexturl nextlink nextpageurl nextpagelink nextpageuri odata.nextlink nextrecordsurl nextpage nextcursor nextpagetoken nexttoken nextoffset continuationtoken',
);
const PAGES = names('totalpages lastpage nbpages totalpagecount');
const COUNTS = names(
  'totalcount totalitems totalresults totalrecords totalelements totalentries totalhits numfound nbhits odata.count',
);
const PAGING = names('page currentpage perpage pagesize limit offset skip');
const MONEY = names('currency subtotal tax');

const FAILED = new Set<unknown>(['error', 'fail', 'failed']);
const FLAGS = new Map<unknown, boolean>([
  [true, true],
  ['true', true],
  [false, false],
  ['false', false],
]);

const LINK = /<([^<>]*)>((?:"[^"]*"|[^,"<])*)/g;
const REL = /;\s*rel\s*=\s*(?:"([^"]*)"|([^\s;]+))/i;

export function nextLink(header: string | string[] = ''): string | undefined {
  for (const [, url, parameters = ''] of [header].flat().join(',').matchAll(LINK)) {
    const [, quoted, bare] = REL.exec(parameters) ?? [];
    if ((quoted ?? bare)?.toLowerCase().split(/\s+/).includes('next')) return url;
  }
  return undefined;
}

/** The members of the objects around the list, and of the likes of `meta` in them. Never those of a record. */
function membersAround(reply: Json | undefined, location: List['location'] = []): Map<string, Json> {
  const members = new Map<string, Json>();
  function add(holder: JsonObject): void {
    for (const [written, member] of Object.entries(holder)) {
      const name = bareName(written);
      if (isJsonObject(member) && HOLDERS.test(name)) add(member);
      else members.set(name, member);
    }
  }
  for (const step of location) {
    if (isJsonObject(reply)) add(reply);
    reply = (reply as JsonObject | undefined)?.[step];
  }
  return members;
}

// XML and headers write numbers and flags as text, and Elasticsearch wraps its total.
const asFlag = (value: unknown) => FLAGS.get(value);
function asCount(value: unknown): number | undefined {
  const [text = ''] = textsIn(isJsonObject(value) ? value.value : (value as Json), 0);
  return !Array.isArray(value) && /^\d+$/.test(text) ? Number(text) : undefined;
}

/** It reads the unmasked reply, since a link may hold a secret. */
export function signsOf({ reply, headers = {}, format }: CallOutcome, { location }: List): PageSigns {
  // A web page's next link leads to another document.
  if (format === 'text') return {};
  const members = membersAround(reply, location);
  const has = (wanted: string[]) => wanted.some((name) => members.has(name));
  const values = (wanted: string[]) => wanted.map((name) => members.get(name));
  const first = <Value>(found: unknown[], read: (value: unknown) => Value) =>
    found.map(read).find((value) => value !== undefined);

  const isLast = first(values(LAST), asFlag);
  const inBody = values(NEXT).flatMap((value) =>
    typeof value === 'number' ? String(value) : linksIn(value),
  );
  const link = inBody.find((text) => /^(https?:\/\/|\/.*\?|\/\w+\/|\?)/.test(text)) ?? nextLink(headers.link);
  const namesNext = Boolean(link) || inBody.some((text) => !/^(0|-1|false|)$/.test(text));
  const count = first(
    [...values(COUNTS), headers['x-total-count'], headers['x-wp-total'], headers['x-total']],
    asCount,
  );
  const total = count ?? first(values(has(MONEY) ? ['count'] : ['total', 'count']), asCount);
  return {
    more: first(values(MORE), asFlag) ?? (isLast === undefined ? undefined : !isLast),
    next: namesNext || (has(NEXT) ? false : undefined),
    link,
    failed:
      first(values(['success', 'ok']), asFlag) === false ||
      values(['status']).some((status) => FAILED.has(status)),
    totalPages: first([...values(PAGES), headers['x-wp-totalpages'], headers['x-total-pages']], asCount),
    total:
      total === undefined
        ? undefined
        : { value: total, isCount: count !== undefined, isBesidePaging: has(PAGING) },
  };
}
