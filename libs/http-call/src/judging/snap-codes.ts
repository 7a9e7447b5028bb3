// A SNAP reply's code is an HTTP status, two digits for the service, and two for the case.
import { isJsonObject, type Json, textOf } from '@wakil/json';

/**
 * "Inconsistent Request" and "Conflict" tell of an earlier request with the same reference, and the standard counts
 * the first as a success for a transfer. The rest are timeouts and the bank's own faults.
 */
const OPEN = /^(404\d\d18|(408|409|5\d\d)\d{4})$/;

/** The code of a SNAP reply that is no success, and whether a write may have been made all the same. */
export function snapFailure(reply: Json): { code: string; isOpen: boolean } | undefined {
  if (!isJsonObject(reply) || typeof reply.responseMessage !== 'string') return undefined;
  const code = textOf(reply.responseCode);
  return /^[45]\d{6}$/.test(code) ? { code, isOpen: OPEN.test(code) } : undefined;
}
