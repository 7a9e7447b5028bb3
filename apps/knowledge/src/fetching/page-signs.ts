import { bareName } from '@wakil/contracts';
import type { CallOutcome } from '@wakil/http-call';
import { isJsonObject, type Json, type JsonObject } from '@wakil/json';
import type { List } from '../records/read-list';
import { linksIn, textsIn } from '../records/values';
import { partialSign } from './partial-sign';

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
  /** What says that the reply lacks records, such as `timed_out`. */
  partial?: string;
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

// These are matched against bare names: in lower case, with no separators.
const HOLDERS =
  /^(meta|metadata|responsemetadata|pagination|paging|pager|page|pageinfo|info|links|cursors?)$/;
const MORE = /^(has|is)?(more|truncated)(pages|results|items|records|data)?(available)?$|^hasnext(page)?$/;
const LAST = /^(islast|islastpage|last|done)$/;
const NEXT =
  /^(odata\.)?next(page|records)?(url|uri|link|href|cursor|token|offset|marker|key|number)?$|continuation|^lastevaluated/;
/** As a number, this is where the page starts. As anything else, it is where the next one does. */
const OFFSET = /^offset$/;
const PAGES = /^(total|last|nb|num|jumlah)(pages?(count)?|halaman)$|^pagecount$|ページ数$/;
const COUNTS =
  /^(total|nb|num|jumlah)(count|size|items?|results?|records?|rows?|elements|entries|hits|found|data)$|^odata\.count$|^[総全]件数$/;
/** These may be money, or the count of one page. */
const TOTAL = /^(total|jumlah|総数)$/;
const COUNT = /^(count|件数)$/;
const PAGING = /^(page|currentpage|perpage|pagesize|limit|offset|skip|halaman)$/;
const MONEY = /^(currency|subtotal|tax)$/;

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
function membersAround(reply: Json | undefined, location: NonNullable<List['location']>): Map<string, Json> {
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

/** `X-Next-Page` and `X-WP-Total` as the members `nextpage` and `total`. */
const headerMembers = (headers: NonNullable<CallOutcome['headers']>) =>
  Object.entries(headers)
    .filter(([name]) => /^(x|pagination)-/.test(name))
    .map(([name, value]): [string, Json] => [
      bareName(name.replace(/^(x-)?(wp-|pagination-)?/, '')),
      String(value),
    ]);

/** It reads the unmasked reply, since a link may hold a secret. */
export function signsOf(outcome: CallOutcome, { location = [] }: List): PageSigns {
  const { reply, headers = {}, format, httpStatus } = outcome;
  // A web page's next link leads to another document.
  if (format === 'text') return { partial: httpStatus === 206 ? 'status 206' : undefined };
  const inHeaders = headerMembers(headers);
  const members = [...membersAround(reply, location), ...inHeaders];
  const values = (wanted: RegExp, among = members) =>
    among.filter(([name]) => wanted.test(name)).map(([, value]) => value);
  const has = (wanted: RegExp) => values(wanted).length > 0;
  const first = <Value>(found: unknown[], read: (value: unknown) => Value) =>
    found.map(read).find((value) => value !== undefined);

  const isLast = first(values(LAST), asFlag);
  const isAddress = (text: string) => /^(https?:\/\/|\/.*\?|\/\w+\/|\?)/.test(text);
  const link = values(NEXT).flatMap(linksIn).find(isAddress) ?? nextLink(headers.link);
  const tokens = [
    ...textsIn(values(NEXT)),
    ...textsIn(values(OFFSET), 0).filter((text) => /\p{L}/u.test(text)),
  ];
  const range = /^(?!bytes).*\/(\d+)$/.exec(String(headers['content-range']))?.[1];
  const namesNext =
    Boolean(link) || tokens.some((text) => !/^(0|-1|false|)$/.test(text)) || (httpStatus === 206 && !range);

  const listName = bareName(String(location.findLast(Boolean) ?? ''));
  const ofList = members.filter(
    ([name]) => name !== listName && name.replace(/total|count|jumlah/, '') === listName,
  );
  const count = first([...values(COUNTS), ...values(TOTAL, inHeaders), range], asCount);
  const total =
    count ??
    first(
      [...(has(MONEY) ? [] : values(TOTAL)), ...ofList.map(([, value]) => value), ...values(COUNT)],
      asCount,
    );
  return {
    more: first(values(MORE), asFlag) ?? (isLast === undefined ? undefined : !isLast),
    next: namesNext || (has(NEXT) ? false : undefined),
    link,
    failed:
      first(values(/^(success|ok)$/), asFlag) === false ||
      values(/^status$/).some((status) => FAILED.has(status)),
    partial: partialSign(reply, location),
    totalPages: first(values(PAGES), asCount),
    total:
      total === undefined
        ? undefined
        : { value: total, isCount: count !== undefined, isBesidePaging: has(PAGING) },
  };
}
