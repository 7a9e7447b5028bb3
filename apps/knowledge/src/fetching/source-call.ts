import type { Arg, Lookup, Source } from '@wakil/contracts';
import { prepareCall, type PreparedCall } from '@wakil/http-call';

export const callOf = ({ request, args, success }: Source): PreparedCall =>
  prepareCall({ request, args, success }, { contextFields: [] });

/** The parameter that pagination fills, which may be one of the body's. */
export const pageParamOf = ({ pagination }: Source): string | undefined =>
  pagination && 'param' in pagination ? pagination.param : undefined;

/** The parameters that only a caller can give. A source that has any is live. */
export const openParametersOf = (source: Source): Arg[] =>
  callOf(source).args.filter((arg) => (arg.default ?? null) === null && arg.name !== pageParamOf(source));

export const isLive = (source: Source): boolean => openParametersOf(source).length > 0;

/** The numbers in the request's query and body, one of which may be the size of a page. */
export const numbersIn = ({ request: { url, query, body } }: Source): number[] =>
  Array.from(JSON.stringify([url.split('?')[1], query, body]).matchAll(/\d+/g), Number);

/** What an agent's version keeps of a live source. */
export function lookupOf(source: Source): Lookup | undefined {
  const { request, args, success, show, records } = source;
  return isLive(source) ? { request, args, success, show, records } : undefined;
}
