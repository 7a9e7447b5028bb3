import { because } from '@wakil/phrases';
import { CallError, type CallInput } from '../call';

const pairsOf = (query: string) => query.split('&').filter(Boolean);
const nameOf = (pair: string) => [...new URLSearchParams(pair).keys()][0];

/** The path and query of a later page. Pairs stay spelled as they were, since a cursor may be signed. */
export function pagePath(
  origin: string,
  firstPath: string,
  secretPairs: string,
  page: NonNullable<CallInput['page']>,
): string {
  const url = URL.parse(page.url ?? origin + firstPath, origin + firstPath);
  if (url?.origin !== origin)
    throw new CallError('host_not_allowed', because('call.next_page_elsewhere', { origin }));
  const given = pairsOf(url.search.slice(1));
  const names = new Set(given.map(nameOf));
  const overrides = page.query ?? {};
  const pairs = [...given, ...pairsOf(secretPairs).filter((pair) => !names.has(nameOf(pair)))]
    .filter((pair) => !Object.hasOwn(overrides, nameOf(pair) ?? ''))
    .concat(pairsOf(new URLSearchParams(overrides).toString()));
  return pairs.length ? `${url.pathname}?${pairs.join('&')}` : url.pathname;
}
