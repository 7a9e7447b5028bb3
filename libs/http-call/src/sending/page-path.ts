import { because } from '@wakil/phrases';
import type { Values } from '@wakil/placeholders';
import { CallError, type CallInput } from '../call';
import type { PreparedCall } from '../definition/prepare-call';

const pairsOf = (query: string) => query.split('&').filter(Boolean);
const nameOf = (pair: string) => [...new URLSearchParams(pair).keys()][0];

/** A link, if it stays on the origin of `base`. A server behind a proxy often writes `http` in its links to itself. */
export function onOwnOrigin(link: string, base: string): URL | undefined {
  const [url, own] = [URL.parse(link, base), new URL(base)];
  if (url?.protocol === 'http:') url.protocol = own.protocol;
  return url?.origin === own.origin ? url : undefined;
}

/** The path and query of a later page. Pairs stay spelled as they were, since a cursor may be signed. */
export function pagePath(
  { origin: { origin }, template }: PreparedCall,
  firstPath: string,
  values: Values,
  page: NonNullable<CallInput['page']>,
): string {
  const url = onOwnOrigin(page.url ?? origin + firstPath, origin + firstPath);
  if (!url) throw new CallError('host_not_allowed', because('call.next_page_elsewhere', { origin }));
  const given = pairsOf(url.search.slice(1));
  const names = new Set(given.map(nameOf));
  const overrides = page.query ?? {};
  // A link may repeat the time and the signature of the request before.
  const fresh = template.fillFreshPairs(values);
  const replaced = new Set([...Object.keys(overrides), ...fresh.names.map(nameOf)]);
  const pairs = [
    ...given,
    ...pairsOf(template.fillSecretPairs(values)).filter((pair) => !names.has(nameOf(pair))),
  ]
    .filter((pair) => !replaced.has(nameOf(pair)))
    .concat(pairsOf(new URLSearchParams(overrides).toString()), pairsOf(fresh.pairs));
  return pairs.length ? `${url.pathname}?${pairs.join('&')}` : url.pathname;
}
