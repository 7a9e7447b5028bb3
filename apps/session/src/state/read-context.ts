import { type CallOutcome, compilePath, findBeside, namesCredential } from '@wakil/http-call';
import type { Json, JsonObject } from '@wakil/json';

// A wildcard, a descent, a filter, a slice or a union.
const FINDS_MANY = /\*|\.\.|\[\s*\?|\[[^\]'"]*[:,]/;

/** The context fields that paths find. A path that can find many gives a list, and one that finds nothing sets no field. */
export function readContext(
  paths: Record<string, string> = {},
  from: Json = null,
  headers?: CallOutcome['headers'],
): JsonObject {
  return Object.fromEntries(
    Object.entries(paths).flatMap(([field, path]) => {
      const value = FINDS_MANY.test(path)
        ? compilePath(path).all(from)
        : (compilePath(path).first(from) ?? findBeside(path, from, headers));
      return value === undefined || value === '' ? [] : [[field, value]];
    }),
  );
}

/**
 * Whether a reply lacks what it was sent for, as from APIs that say no with a 200. Where a token is to be
 * saved, only a token will do: a refusal may well repeat the account's id.
 */
export function foundNothing(
  paths: Record<string, string> = {},
  context: JsonObject,
  { anyField = false } = {},
): boolean {
  const fields = Object.keys(paths).filter((field) => field !== 'expired_at');
  const tokens = anyField ? [] : fields.filter(namesCredential);
  const isMissing = (field: string) => ![context[field] ?? []].flat().length;
  return fields.length > 0 && (tokens.length ? tokens : fields).every(isMissing);
}

// These say that the request went to the wrong place or came at a bad time, and nothing about the visitor.
const NOT_A_VERDICT = [404, 405, 407, 408, 421, 425, 429];

/** Whether the API itself said no, as opposed to being out of order. A 2xx in plain text may be a maintenance page. */
export const isRejection = ({ error, httpStatus = 0, format }: CallOutcome): boolean =>
  error?.code === 'condition_failed' &&
  (httpStatus < 300
    ? format !== 'text'
    : httpStatus >= 400 && httpStatus < 500 && !NOT_A_VERDICT.includes(httpStatus));
