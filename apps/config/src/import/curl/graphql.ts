import type { Arg, HttpRequest } from '@wakil/contracts';
import { parseRequest } from '@wakil/placeholders';

/** Elsewhere a `query` may be something to store, so the path or the body's start must say GraphQL too. */
const IS_GRAPHQL = /graphql|\bgql\b|^\{"(query|operationName|variables)"/i;

/** Whether it is a POST that only asks a GraphQL query. One that so much as mentions a mutation stays a write. */
export function isGraphQlQuery(request: HttpRequest, args: Arg[]): boolean {
  const { method, url, body = '' } = request;
  if (method !== 'POST' || /mutation/i.test(body) || ![url, body].some((text) => IS_GRAPHQL.test(text)))
    return false;
  return parseRequest(request, { args, contextFields: [], private: false }).graphQl === 'query';
}
