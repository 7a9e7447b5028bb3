import { UnsendableValue, type Values } from '@wakil/placeholders';
import type { Settings } from '@wakil/settings';
import type { RequestInit } from 'undici';
import { CallError, type CallInput, type CallOutcome } from './call';
import type { PreparedCall } from './definition/prepare-call';
import { type Resolver, systemResolver } from './guard/lookup';
import { judge } from './judging/judge';
import type { Verdict } from './judging/judge-answer';
import { Masker } from './masking/masker';
import { AccessTokens, type Lent } from './oauth/access-tokens';
import { capped } from './replies/capped';
import { buildRequest, gatherSecrets, requireValues } from './sending/build-request';
import { type Bounds, Connections } from './sending/connections';
import { credentialsOf } from './sending/credentials';
import { deliver } from './sending/deliver';

const REQUESTS_PER_ORIGIN = 1024;

function unsent(error: unknown): Verdict {
  if (!(error instanceof CallError || error instanceof UnsendableValue)) throw error;
  const code = error instanceof CallError ? error.code : 'unsendable_value';
  return {
    status: code === 'timeout' ? code : 'error',
    error: { code, message: error.message },
    reason: error.reason,
    sent: false,
  };
}

/** Makes every outbound call: fill, guard, send, decode, judge. */
export class HttpCaller {
  private readonly connections: Connections;
  private readonly tokens: AccessTokens;

  constructor(
    private readonly settings: Settings,
    {
      resolver = systemResolver,
      requestsPerOrigin = REQUESTS_PER_ORIGIN,
    }: { resolver?: Resolver; requestsPerOrigin?: number } = {},
  ) {
    this.connections = new Connections(settings, resolver, requestsPerOrigin);
    this.tokens = new AccessTokens(this.connections, settings.limits.actionTimeoutMs);
  }

  /** An expected failure is an outcome, never an exception. */
  async send(call: PreparedCall, input: CallInput): Promise<CallOutcome> {
    const started = performance.now();
    const { limits } = this.settings;
    const timeoutMs = call.timeoutMs ?? input.timeoutMs ?? limits.actionTimeoutMs;
    const maxBytes = input.maxBytes ?? limits.replyBytes;
    const bounds = { allowedHosts: input.allowedHosts, maxBytes, timeoutMs, deadline: started + timeoutMs };
    const tokens: Lent[] = [];
    let verdict = await this.attempt(call, input, bounds, tokens).catch(unsent);
    if (tokens.length && verdict.error && verdict.httpStatus === 401) {
      for (const token of tokens) token.refused();
      if (!call.isWrite)
        verdict = { ...(await this.attempt(call, input, bounds, tokens).catch(unsent)), sent: true };
    }
    return Object.assign(verdict, { durationMs: Math.round(performance.now() - started) });
  }

  /** A `fetch` behind the same address guard, proxy and certificates, with a limit on the reply. */
  readonly fetch = (async (url: string, init?: RequestInit) =>
    capped(
      await this.connections.fetch(new URL(url), init),
      this.settings.limits.replyBytes,
    )) as typeof fetch;

  /** Ends the calls in flight too, each with an outcome. */
  close(): Promise<void> {
    return this.connections.close();
  }

  /** Adds the access tokens that it uses to `tokens`. */
  private async attempt(
    call: PreparedCall,
    input: CallInput,
    bounds: Bounds,
    tokens: Lent[],
  ): Promise<Verdict> {
    requireValues(call, input);
    const values: Values = { args: input.args, context: input.context ?? {}, secrets: {} };
    const secrets = gatherSecrets(call, input);
    for (const secret of secrets) {
      if (!secret.oauth) values.secrets[secret.name] = secret.value;
      else {
        const token = await this.tokens.lend(secret, secret.oauth, bounds);
        tokens.push(token);
        values.secrets[secret.name] = token.value;
      }
    }
    const request = buildRequest(call, input, values);
    const related = tokens.flatMap((token) => token.related);
    const stored = new Set(secrets.map(({ value }) => value));
    const masker = new Masker(
      [...credentialsOf(call, values), ...related].map((value) =>
        stored.has(value) ? { stored: value } : value,
      ),
    );
    const answer = await deliver(this.connections, call, request, bounds, masker);
    return judge(call, answer, masker, this.settings.limits.nesting);
  }
}
