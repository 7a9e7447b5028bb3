import type { ShownRequest } from '@wakil/contracts';
import type { JsonObject } from '@wakil/json';
import { HIDDEN, hideSensitive, UnsendableValue } from '@wakil/placeholders';
import type { CallInput } from '../call';
import type { PreparedCall } from '../definition/prepare-call';
import { Masker } from '../masking/masker';
import { buildRequest } from '../sending/build-request';
import { credentialsOf } from './credentials';

/**
 * The request as a builder may see it. It is filled anew with its credentials left out, rather than searched
 * for them, so no encoding can let one through. Undefined if a value cannot be sent.
 */
export function showRequest(call: PreparedCall, input: CallInput): ShownRequest | undefined {
  const { args, context = {} } = input;
  const masker = new Masker(credentialsOf(call, { args, context, secrets: {} }));
  const masked = (values: JsonObject) =>
    Object.fromEntries(Object.entries(values).map(([name, value]) => [name, masker.value(value)]));
  try {
    const { method, origin, path, headers, body } = buildRequest(call, input, {
      args: masked(hideSensitive(call.args, args)),
      context: masked(context),
      secrets: Object.fromEntries(call.needs.secrets.map((name) => [name, HIDDEN])),
    });
    return { method, url: origin.origin + path, headers, body };
  } catch (error) {
    if (error instanceof UnsendableValue) return undefined;
    throw error;
  }
}
