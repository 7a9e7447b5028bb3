import type { HttpRequest } from '@wakil/contracts';
import { because, type Reason } from '@wakil/phrases';
import { encodeLiteral, fillPairs, type Pair, parsePairs } from './pairs-template';
import { hasMarker, type Template, type TemplateReader } from './template-reader';
import { fillText, percentEncode, UnsendableValue, type Values } from './values';

export interface UrlTemplate {
  /** The scheme, host and port. Undefined if they have a fault. */
  origin?: URL;
  segments: Template[];
  pairs: Pair[];
}

const PATH = 'request.url';

function originFault(marked: string, url: URL | null): Reason | undefined {
  if (hasMarker(url?.host ?? /^(?:[^/]*\/\/)?[^/?#]*/.exec(marked)?.[0] ?? ''))
    return because('url.placeholder_in_host');
  if (!url || !/^https?:\/\//i.test(marked)) return because('url.not_full');
  if (url.username || url.password) return because('url.has_login');
  return undefined;
}

export function parseUrl(request: HttpRequest, reader: TemplateReader): UrlTemplate {
  const marked = reader.mark(request.url.trim(), PATH);
  const url = URL.parse(marked);
  const fault = originFault(marked, url);
  if (fault) reader.report(PATH, fault);
  if (url && hasMarker(url.hash)) reader.report(PATH, because('url.placeholder_in_fragment'));
  const single = /\{([\w-]+)\}/.exec(marked.split('?', 1).join())?.[1];
  if (single) reader.report(PATH, because('url.single_braces', { name: single }));

  const segments = (url?.pathname ?? '/').split('/').map((text) => reader.split(encodeLiteral(text)));
  // A path has no part that could be left out.
  const undefaulted = segments
    .flat()
    .filter((part) => typeof part !== 'string' && (reader.args.get(part.name)?.default ?? null) === null);
  reader.amend(undefaulted, { required: true });

  const query = reader.mark(request.query?.trim().replace(/^\?/, '') ?? '', 'request.query');
  const pairs = [
    ...parsePairs(url?.search.slice(1) ?? '', PATH, reader),
    ...parsePairs(query, 'request.query', reader),
  ];
  return { origin: url && !fault ? new URL(url.origin) : undefined, segments: segments.slice(1), pairs };
}

/** The path and query, as they go on the wire. */
export function fillUrl({ segments, pairs }: UrlTemplate, values: Values): string {
  let path = '';
  for (const segment of segments) {
    const text = fillText(segment, values, percentEncode) ?? '';
    const culprit = /^(\.|%2e){0,2}$/i.test(text) && segment.find((part) => typeof part !== 'string');
    if (culprit) throw new UnsendableValue(culprit, because('unsendable.path_segment'));
    path += `/${text}`;
  }
  const query = fillPairs(pairs, values);
  return query ? `${path}?${query}` : path;
}
