import type { Arg, HttpRequest, Lookup, Source } from '@wakil/contracts';
import { prepareCall, type PreparedCall } from '@wakil/http-call';

export const callOf = (
  request: HttpRequest,
  { args, success }: Pick<Source, 'args' | 'success'>,
): PreparedCall => prepareCall({ request, args, success }, { contextFields: [] });

/** A site may answer with JSON where that is asked for first. */
export function acceptingHtml(request: HttpRequest): HttpRequest {
  const others = Object.entries(request.headers ?? {}).filter(([name]) => name.toLowerCase() !== 'accept');
  return { ...request, headers: { ...Object.fromEntries(others), Accept: 'text/html, */*;q=0.8' } };
}

/** The request's address, if a visitor could open it as it is written. */
export function linkOf({ request, pagination }: Source): string | undefined {
  if (!request || pagination || (request.method ?? 'GET') !== 'GET') return undefined;
  const { url, query } = request;
  const link = query ? `${url}${url.includes('?') ? '&' : '?'}${query}` : url;
  return /[<{]/.test(link) ? undefined : URL.parse(link)?.href;
}

/** The parameter that pagination fills, which may be one of the body's. */
export const pageParamOf = ({ pagination }: Source): string | undefined =>
  pagination && 'param' in pagination ? pagination.param : undefined;

/** The parameters that only a caller can give. A source that has any is live. */
export const openParametersOf = (source: Source): Arg[] =>
  (source.request ? callOf(source.request, source).args : []).filter(
    (arg) => (arg.default ?? null) === null && arg.name !== pageParamOf(source),
  );

export const isLive = (source: Source): boolean => openParametersOf(source).length > 0;

/** The numbers in the request's query and body, one of which may be the size of a page. */
export const numbersIn = ({ request }: Source): number[] =>
  Array.from(
    JSON.stringify([request?.url.split('?')[1], request?.query, request?.body]).matchAll(/\d+/g),
    Number,
  );

/** What an agent's version keeps of a live source. */
export function lookupOf(source: Source): Lookup | undefined {
  const { request, args, success, show, records } = source;
  return request && isLive(source) ? { request, args, success, show, records } : undefined;
}
