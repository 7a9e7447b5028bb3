// What went wrong at a provider. None of its own words are passed on, since they may repeat a code or a token.
import { CallError } from '@wakil/http-call';
import { because, paramsIf, type Reason, withAdvice, wordReason } from '@wakil/phrases';

/** The errors that OAuth 2 and OpenID Connect define. */
const STANDARD_ERROR =
  /^(access_denied|invalid_(request|client|grant|scope|target|token)|unauthorized_client|unsupported_(grant|response|token)_type|server_error|temporarily_unavailable|(login|consent|interaction|account_selection)_required)$/;

const ADVICE: Record<string, Reason> = {
  invalid_client: because('oauth.check_client'),
  unauthorized_client: because('oauth.check_grants'),
  invalid_scope: because('oauth.check_scope'),
};

export class ProviderFailure extends Error {
  constructor(
    readonly reason: Reason,
    /** Set if the provider answered with an OAuth error. One that is not a standard's is `other`. */
    readonly answer?: { error: string; status?: number },
  ) {
    super(wordReason(reason));
  }
}

interface Thrown {
  name?: string;
  message?: string;
  code?: unknown;
  error?: unknown;
  status?: number;
  cause?: unknown;
}

/** An error and its causes, outermost first. The last may be the response. */
const chainOf = (error: unknown): Thrown[] =>
  error instanceof Error ? [error, ...chainOf(error.cause)] : error instanceof Response ? [error] : [];

export function connectionFailure(error: unknown, host: string, ms: number): ProviderFailure {
  const chain = chainOf(error);
  const refusal = chain.find((each) => each instanceof CallError);
  if (refusal) return new ProviderFailure(refusal.reason);
  if (chain.some(({ name }) => name === 'TimeoutError'))
    return new ProviderFailure(because('connection.no_answer_in_time', { host, ms }));
  const { code, name = 'Error' } = chain.at(-1) ?? {};
  const errorCode = typeof code === 'string' ? code : name;
  return new ProviderFailure(because('connection.unreachable', { host, errorCode }));
}

/** An error comes in the body, in the redirect's query, or in a WWW-Authenticate header. */
function errorIn({ error, cause }: Thrown = {}): unknown {
  return Array.isArray(cause) ? (cause as { parameters?: Thrown }[])[0]?.parameters?.error : error;
}

/** Whatever openid-client has thrown. */
export function failureOf(thrown: unknown): ProviderFailure {
  const chain = chainOf(thrown);
  const own = chain.find((each) => each instanceof ProviderFailure);
  if (own) return own;
  const status = chain.find((each) => each.status)?.status;
  const given = errorIn(chain[0]);
  if (typeof given === 'string') {
    const error = STANDARD_ERROR.test(given) ? given : 'other';
    const reason = withAdvice(because('oauth.answered_error', { error }), ADVICE[error]);
    return new ProviderFailure(reason, { error, status });
  }
  if (status && status !== 200) return new ProviderFailure(because('oauth.answered_status', { status }));
  // The library's own messages are fixed texts. A JSON parser's quote the reply.
  const text = chain.findLast(({ code }) => String(code).startsWith('OAUTH_'))?.message ?? 'unreadable';
  return new ProviderFailure(because('oauth.bad_answer', { text }));
}

/** A wrong issuer shows as a 404, as a page, or as another issuer's metadata. */
export function discoveryFailure(thrown: unknown): ProviderFailure {
  const failure = failureOf(thrown);
  const { reason } = failure;
  const isAnothers =
    reason.code === 'oauth.bad_answer' || paramsIf('oauth.answered_status', reason)?.status === 404;
  return isAnothers ? new ProviderFailure(withAdvice(reason, because('oauth.check_issuer'))) : failure;
}
