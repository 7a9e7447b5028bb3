import type { ShownRequest } from '@wakil/contracts';
import type { JsonObject } from '@wakil/json';
import { HIDDEN, hideSensitive, UnsendableValue } from '@wakil/placeholders';
import type { CallInput } from '../call';
import { withCookieHeader } from '../cookies/jar';
import { holdsCredential } from '../cookies/stored-cookies';
import type { PreparedCall } from '../definition/prepare-call';
import { Masker } from '../masking/masker';
import { compose, type Ingredients, newStamp } from './compose';
import type { Outbound } from '../outbound';
import { credentialsOf } from './credentials';

/**
 * The request as a builder may see it. It is filled anew with its credentials left out, rather than searched
 * for them, so no encoding can let one through. `sent` is left out for one that was never made. Undefined if a value
 * cannot be sent.
 */
export function showRequest(
  call: PreparedCall,
  input: CallInput,
  sent?: Ingredients,
): ShownRequest | undefined {
  const { args, context = {} } = input;
  const masker = new Masker(credentialsOf(call, { args, context, secrets: {} }));
  const masked = (values: JsonObject) =>
    Object.fromEntries(Object.entries(values).map(([name, value]) => [name, masker.value(value)]));
  const cookiesFor = (request: Outbound) =>
    (sent?.cookiesFor?.(request) ?? []).map((cookie) =>
      holdsCredential(cookie) ? { ...cookie, value: HIDDEN } : cookie,
    );
  try {
    const composed = compose(call, input, {
      values: {
        args: masked(hideSensitive(call.args, args)),
        context: masked(context),
        secrets: Object.fromEntries(call.needs.secrets.map((name) => [name, HIDDEN])),
      },
      stamp: sent?.stamp ?? newStamp(),
      key: sent?.key && { ...sent.key, token: sent.key.token && HIDDEN },
      cookiesFor,
      real: sent?.real,
    });
    // Whoever reads a signature can replay it, and could have anything signed for another host.
    const request = composed.finish(HIDDEN);
    const { method, origin, path, headers, body } = withCookieHeader(request, cookiesFor(request));
    if (call.template.basic) headers.authorization &&= `Basic ${HIDDEN}`;
    return { method, url: origin.origin + path, headers, body, signedText: composed.signature?.text };
  } catch (error) {
    if (error instanceof UnsendableValue) return undefined;
    throw error;
  }
}
