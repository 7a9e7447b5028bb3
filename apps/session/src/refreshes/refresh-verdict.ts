import type { Action } from '@wakil/contracts';
import type { CallOutcome } from '@wakil/http-call';
import { because, wordReason } from '@wakil/phrases';
import type { ProviderFailure } from '../provider/failures';
import type { Provider } from '../provider/provider';
import { broughtBy, merged } from '../state/credentials-after';
import { refreshedToken } from '../state/expiry';
import type { Credentials } from '../state/proof';
import { foundNothing, isRejection } from '../state/login-replies';
import { locked, type Login, type SessionState } from '../state/session-state';
import type { Note } from '../storage/session-store';

const RETRY_AFTER_MS = 10_000;

export type Verdict =
  { kind: 'refreshed'; brought: Credentials } | { kind: 'rejected' } | { kind: 'outage'; reason: string };

/** Only a definite no ends a login. */
export function judgeRefresh(action: Action, outcome: CallOutcome): Verdict {
  if (isRejection(outcome) || outcome.error?.code === 'context_missing') return { kind: 'rejected' };
  // A reply's values stay out of the reason, which reaches the visitor: new tokens are not known yet, so not masked.
  if (outcome.error)
    return {
      kind: 'outage',
      reason: outcome.httpStatus
        ? wordReason(because('refresh.api_answered', { status: outcome.httpStatus }))
        : outcome.error.message,
    };
  const brought = broughtBy(action, outcome);
  return foundNothing(action.saveToContext, brought.context)
    ? { kind: 'outage', reason: wordReason(because('refresh.no_token')) }
    : { kind: 'refreshed', brought };
}

/** These are about Wakil's own client or about the provider, and so end no visitor's login. */
const NOT_ABOUT_THE_VISITOR = [
  'invalid_client',
  'unauthorized_client',
  'server_error',
  'temporarily_unavailable',
];

/** Not every provider answers a dead refresh token with `invalid_grant`. */
const saysNo = ({ answer }: ProviderFailure) =>
  !!answer && [400, 401, 403].includes(answer.status ?? 0) && !NOT_ABOUT_THE_VISITOR.includes(answer.error);

export async function refreshAtProvider(
  provider: Provider | undefined,
  { context }: Login,
): Promise<Verdict> {
  if (!provider || typeof context.refresh_token !== 'string') return { kind: 'rejected' };
  try {
    return { kind: 'refreshed', brought: { context: await provider.refresh(context.refresh_token) } };
  } catch (thrown) {
    const failure = thrown as ProviderFailure;
    return saysNo(failure)
      ? { kind: 'rejected' }
      : { kind: 'outage', reason: wordReason(because('refresh.provider_failed', { cause: failure.reason })) };
  }
}

export function afterRefresh(
  state: SessionState,
  { lease, ...login }: Login,
  verdict: Verdict,
  note: Note,
): SessionState {
  const now = Date.now();
  if (verdict.kind === 'rejected') {
    note('expired', login.id);
    return locked(state);
  }
  if (verdict.kind === 'outage') {
    // Once for an outage, and not at each try.
    if (!login.outage) note('refresh_failed', login.id);
    return {
      ...state,
      login: { ...login, outage: verdict.reason, token: { ...login.token, refreshAt: now + RETRY_AFTER_MS } },
    };
  }
  note('refreshed', login.id);
  const held = merged(login, verdict.brought);
  const token = refreshedToken(verdict.brought.context, login.token, now);
  return { ...state, login: { ...login, ...held, token, refreshes: login.refreshes + 1, outage: undefined } };
}
