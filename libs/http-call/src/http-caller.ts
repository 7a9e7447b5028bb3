import { toFailure } from '@wakil/contracts';
import { UnsendableValue } from '@wakil/placeholders';
import type { Settings } from '@wakil/settings';
import type { RequestInit } from 'undici';
import { CallError, type CallInput, type CallOutcome } from './call';
import { unlessSessionEnded } from './judging/ended-session';
import { Jar } from './cookies/jar';
import { cookieCredentials } from './cookies/stored-cookies';
import type { PreparedCall } from './definition/prepare-call';
import { type Resolver, systemResolver } from './guard/lookup';
import { judge } from './judging/judge';
import { converted } from './judging/judge-converted';
import type { Verdict } from './judging/judge-answer';
import { Masker } from './masking/masker';
import { Authenticator } from './schemes/authenticator';
import { capped, type StreamListener } from './replies/capped';
import { requireValues } from './sending/build-request';
import { type Bounds, Connections } from './sending/connections';
import type { Outbound } from './outbound';
import { namesCsrfToken } from './sending/credentials';
import { deliver, type ReadyRequest } from './sending/deliver';
import { showHeaders } from './sending/show-headers';
import type { Answer } from './sending/exchange';

const REQUESTS_PER_ORIGIN = 1024;

interface Attempt {
  verdict: Verdict;
  sent?: ReadyRequest;
}

function unsent(error: unknown): Verdict {
  if (!(error instanceof CallError || error instanceof UnsendableValue)) throw error;
  const code = error instanceof CallError ? error.code : 'unsendable_value';
  return {
    status: code === 'timeout' ? code : 'error',
    error: toFailure(code, error.reason),
    sent: false,
  };
}

/** A reply may repeat the cookies and the CSRF token that it brings. */
function withNewCredentials(masker: Masker, { headers = {} }: Answer, jar: Jar): Masker {
  const tokens = Object.entries(headers).flatMap(([name, value = []]) => (namesCsrfToken(name) ? value : []));
  const brought = [...cookieCredentials(jar.changes), ...tokens];
  return brought.length ? new Masker([...masker.values, ...brought]) : masker;
}

/** Makes every outbound call: fill, guard, send, decode, judge. */
export class HttpCaller {
  private readonly connections: Connections;
  private readonly authenticator: Authenticator;

  constructor(
    private readonly settings: Settings,
    {
      resolver = systemResolver,
      requestsPerOrigin = REQUESTS_PER_ORIGIN,
    }: { resolver?: Resolver; requestsPerOrigin?: number } = {},
  ) {
    this.connections = new Connections(settings, resolver, requestsPerOrigin);
    this.authenticator = new Authenticator(this.connections, settings.limits.actionTimeoutMs);
  }

  /** An expected failure is an outcome, never an exception. */
  async send(call: PreparedCall, input: CallInput): Promise<CallOutcome> {
    const started = performance.now();
    const { limits } = this.settings;
    const timeoutMs = call.timeoutMs ?? input.timeoutMs ?? limits.actionTimeoutMs;
    const maxBytes = input.maxBytes ?? limits.replyBytes;
    const bounds = { allowedHosts: input.allowedHosts, maxBytes, timeoutMs, deadline: started + timeoutMs };
    const jar = input.usesCookies && new Jar(input.cookies);
    const first = await this.attempt(call, input, bounds, jar);
    let { verdict } = first;
    if (first.sent?.renewals.length && verdict.error && verdict.httpStatus === 401) {
      for (const renew of first.sent.renewals) renew();
      if (!call.isWrite)
        verdict = { ...(await this.attempt(call, input, bounds, jar, first.sent)).verdict, sent: true };
    }
    if (jar) verdict.cookies = jar.changes;
    return Object.assign(verdict, { durationMs: Math.round(performance.now() - started) });
  }

  /** A `fetch` behind the same address guard, proxy and certificates, with a limit on the reply. */
  readonly fetch = (async (url: string, init?: RequestInit, listener?: StreamListener) =>
    capped(await this.connections.fetch(new URL(url), init), this.settings.limits.replyBytes, listener)) as (
    url: Parameters<typeof fetch>[0],
    init?: globalThis.RequestInit,
    listener?: StreamListener,
  ) => Promise<Response>;

  /** Sends one ready request, behind the address guard. It is not retried, follows no redirect, and masks nothing. */
  exchange(
    url: URL,
    request: Pick<Outbound, 'method' | 'headers' | 'body'>,
    { timeoutMs, maxBytes = this.settings.limits.replyBytes }: { timeoutMs: number; maxBytes?: number },
  ): Promise<Answer> {
    return this.connections.send(
      { ...request, origin: url, path: url.pathname + url.search },
      { allowedHosts: [url.hostname], maxBytes, timeoutMs, deadline: performance.now() + timeoutMs },
    );
  }

  /** Ends the calls in flight too, each with an outcome. */
  close(): Promise<void> {
    return this.connections.close();
  }

  private async attempt(
    call: PreparedCall,
    input: CallInput,
    bounds: Bounds,
    jar?: Jar,
    refused?: ReadyRequest,
  ): Promise<Attempt> {
    try {
      requireValues(call, input);
      const prepare = (earlier = refused, url?: string) =>
        this.authenticator.prepare(call, url ? { ...input, page: { url } } : input, { bounds, jar, earlier });
      const isMember = input.usesCookies === 'member';
      const [answer, sent] = await deliver(this.connections, call, { prepare, bounds, jar, isMember });
      const masker = jar ? withNewCredentials(sent.masker, answer, jar) : sent.masker;
      input.onAnswer?.(showHeaders(answer.headers, masker));
      const read = input.convert ? await converted(answer, input.convert, masker) : answer;
      const verdict = await judge(call, read, masker, this.settings.limits.nesting);
      return { verdict: isMember ? unlessSessionEnded(call, verdict) : verdict, sent };
    } catch (error) {
      return { verdict: unsent(error) };
    }
  }
}
