import { setTimeout as sleep } from 'node:timers/promises';
import { because } from '@wakil/phrases';
import { CallError, headerOf } from '../call';
import type { PreparedCall } from '../definition/prepare-call';
import type { Masker } from '../masking/masker';
import type { Bounds, Connections, Outbound } from './connections';
import type { Answer } from './exchange';
import { isRedirect, MAX_REDIRECTS, redirected } from './redirects';
import { retryDelay } from './retry-delay';

/** A request with its credentials, for one send. */
export interface ReadyRequest {
  request: Outbound;
  masker: Masker;
  /** Each has a scheme replace a credential that the API has refused. */
  renewals: (() => void)[];
}

/** Sends a write once, and a read through its redirects and retries. Gives the last answer, and what was sent for it. */
export async function deliver(
  connections: Connections,
  call: PreparedCall,
  prepare: (earlier?: ReadyRequest) => Promise<ReadyRequest>,
  bounds: Bounds,
): Promise<[Answer, ReadyRequest]> {
  let ready = await prepare();
  let sent = false;
  let redirects = 0;
  let retries = 0;
  for (;;) {
    const answer = await connections.send(ready.request, bounds);
    sent ||= answer.sent;
    if (call.isWrite || (!answer.error && !call.success.statusFault(answer.status))) return [answer, ready];

    if (!answer.error && isRedirect(answer.status)) {
      const next =
        ++redirects > MAX_REDIRECTS
          ? new CallError('bad_redirect', because('call.too_many_redirects', { limit: MAX_REDIRECTS }))
          : redirected(
              ready.request,
              headerOf(answer.headers, 'location'),
              call.guardedHeaders,
              ready.masker,
            );
      if (next instanceof CallError)
        return [{ sent, status: answer.status, headers: answer.headers, error: next }, ready];
      ready = { ...ready, request: next };
      continue;
    }

    const delay = retries < call.retries ? retryDelay(answer, retries++) : undefined;
    // The answer in hand tells more than a timeout would.
    if (delay === undefined || performance.now() + delay >= bounds.deadline)
      return [{ ...answer, sent }, ready];
    await sleep(delay);
    // A redirected request is the API's own, and goes again as it is.
    if (redirects) continue;
    try {
      ready = await prepare(ready);
    } catch (error) {
      if (error instanceof CallError) return [{ ...answer, sent }, ready];
      throw error;
    }
  }
}
