import type { Json, JsonObject } from '@wakil/json';
import type { CallOutcome } from '../call';
import { findBeside } from './beside-the-body';
import { compilePath } from './reply-path';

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
