import { setTimeout as sleep } from 'node:timers/promises';
import { because } from '@wakil/phrases';
import { CallError, headerOf } from '../call';
import type { PreparedCall } from '../definition/prepare-call';
import type { Masker } from '../masking/masker';
import type { Bounds, Connections, Outbound } from './connections';
import type { Answer } from './exchange';
import { isRedirect, MAX_REDIRECTS, redirected } from './redirects';
import { retryDelay } from './retry-delay';

/** Sends a write once, and a read through its redirects and retries. */
export async function deliver(
  connections: Connections,
  call: PreparedCall,
  first: Outbound,
  bounds: Bounds,
  masker: Masker,
): Promise<Answer> {
  let request = first;
  let sent = false;
  let redirects = 0;
  let retries = 0;
  for (;;) {
    const answer = await connections.send(request, bounds);
    sent ||= answer.sent;
    if (call.isWrite || (!answer.error && !call.success.statusFault(answer.status))) return answer;

    if (!answer.error && isRedirect(answer.status)) {
      const next =
        ++redirects > MAX_REDIRECTS
          ? new CallError('bad_redirect', because('call.too_many_redirects', { limit: MAX_REDIRECTS }))
          : redirected(request, headerOf(answer.headers, 'location'), call.guardedHeaders, masker);
      if (next instanceof CallError)
        return { sent, status: answer.status, headers: answer.headers, error: next };
      request = next;
      continue;
    }

    const delay = retries < call.retries ? retryDelay(answer, retries++) : undefined;
    // The answer in hand tells more than a timeout would.
    if (delay === undefined || performance.now() + delay >= bounds.deadline) return { ...answer, sent };
    await sleep(delay);
  }
}
