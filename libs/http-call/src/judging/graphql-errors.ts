import { isJsonObject, type Json, textOf } from '@wakil/json';
import { because, type Reason } from '@wakil/phrases';
import { hideCredentials } from '../masking/hide-credentials';
import type { Masker } from '../masking/masker';
import { leavesOpen } from './says-no';

const SHOWN_CHARACTERS = 200;

/**
 * GraphQL reports errors under a 200. A reply with no `data` at all was refused before anything ran, while one with
 * `data`, even null, may have got half way. So may one whose error is a gateway's timeout or a server's crash.
 */
export function graphQlErrors(
  reply: Json,
  masker: Masker,
): { reason: Reason; ranNothing: boolean } | undefined {
  const replies = [reply].flat().filter(isJsonObject);
  const errors = replies.flatMap(({ errors }) => [errors ?? []].flat());
  const [first] = errors;
  if (first === undefined) return undefined;
  const message = hideCredentials(masker.value(isJsonObject(first) ? (first.message ?? '') : first));
  const text = textOf(message).slice(0, SHOWN_CHARACTERS).toWellFormed();
  return {
    reason: because('call.graphql_errors', { count: errors.length, text }),
    ranNothing: replies.every((one) => !('data' in one) && !leavesOpen(one)),
  };
}
