import { setTimeout as sleep } from 'node:timers/promises';
import { because } from '@wakil/phrases';
import { CallError, headerOf, isRedirect } from '../call';
import { type Jar, withCookieHeader } from '../cookies/jar';
import { redirectsToLogin } from '../cookies/login-page';
import type { PreparedCall } from '../definition/prepare-call';
import type { Masker } from '../masking/masker';
import type { Bounds, Connections } from './connections';
import type { Outbound } from '../outbound';
import type { Answer } from './exchange';
import { MAX_REDIRECTS, redirected } from './redirects';
import { retryDelay } from './retry-delay';

/** A request with its credentials, for one send. */
export interface ReadyRequest {
  request: Outbound;
  masker: Masker;
  /** Each has a scheme replace a credential that the API has refused. */
  renewals: (() => void)[];
}

export interface Delivery {
  /** `url` is where a redirect has led, on the call's own origin. */
  prepare: (earlier?: ReadyRequest, url?: string) => Promise<ReadyRequest>;
  bounds: Bounds;
  jar?: Jar;
  /** The visitor is thought to have a cookie session. */
  isMember: boolean;
}

/** Sends a write once, and a read through its redirects and retries. Gives the last answer, and what was sent for it. */
export async function deliver(
  connections: Connections,
  call: PreparedCall,
  { prepare, bounds, jar, isMember }: Delivery,
): Promise<[Answer, ReadyRequest]> {
  let ready = await prepare();
  let sent = false;
  let redirects = 0;
  let retries = 0;
  /** A signature covers the path, so it is made again after a redirect, unless another origin had a say in that. */
  let maySign = !!call.signing;
  for (;;) {
    const { request } = ready;
    const answer = await connections.send(
      jar ? withCookieHeader(request, jar.for(request)) : request,
      bounds,
    );
    jar?.take(request, answer.headers);
    sent ||= answer.sent;
    if (call.isWrite || (!answer.error && !call.success.statusFault(answer.status))) return [answer, ready];

    if (!answer.error && isRedirect(answer.status)) {
      const { status, headers } = answer;
      if (isMember && redirectsToLogin(status, headers)) {
        const error = new CallError('condition_failed', because('call.sent_to_login'));
        return [{ sent, status: 401, headers, error }, ready];
      }
      const next =
        ++redirects > MAX_REDIRECTS
          ? new CallError('bad_redirect', because('call.too_many_redirects', { limit: MAX_REDIRECTS }))
          : redirected(request, status, headerOf(headers, 'location'), call.guardedHeaders, ready.masker);
      if (next instanceof CallError) return [{ sent, status, headers, error: next }, ready];
      maySign &&= next.origin.origin === call.origin.origin;
      ready = { ...ready, request: next };
    } else {
      const delay = retries < call.retries ? retryDelay(answer, retries++) : undefined;
      // The answer in hand tells more than a timeout would.
      if (delay === undefined || performance.now() + delay >= bounds.deadline)
        return [{ ...answer, sent }, ready];
      await sleep(delay);
    }

    // A redirected request is the API's own, and goes as it is.
    if (redirects && !maySign) continue;
    try {
      ready = await prepare(ready, redirects ? call.origin.origin + ready.request.path : undefined);
    } catch (error) {
      if (error instanceof CallError) return [{ ...answer, sent }, ready];
      throw error;
    }
  }
}
