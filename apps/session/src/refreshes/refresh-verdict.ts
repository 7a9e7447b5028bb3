import type { Action } from '@wakil/contracts';
import type { CallOutcome } from '@wakil/http-call';
import type { JsonObject } from '@wakil/json';
import { because, wordReason } from '@wakil/phrases';
import { refreshedToken } from '../state/expiry';
import { foundNothing, isRejection, readContext } from '../state/read-context';
import { locked, type Login, type SessionState } from '../state/session-state';
import type { Note } from '../storage/session-store';

const RETRY_AFTER_MS = 10_000;

export type Verdict =
  { kind: 'refreshed'; fields: JsonObject } | { kind: 'rejected' } | { kind: 'outage'; reason: string };

/** Only a definite no ends a login. */
export function judgeRefresh({ saveToContext }: Action, outcome: CallOutcome): Verdict {
  if (isRejection(outcome) || outcome.error?.code === 'context_missing') return { kind: 'rejected' };
  // A reply's values stay out of the reason, which reaches the visitor: new tokens are not known yet, so not masked.
  if (outcome.error)
    return {
      kind: 'outage',
      reason: outcome.httpStatus
        ? wordReason(because('refresh.api_answered', { status: outcome.httpStatus }))
        : outcome.error.message,
    };
  const fields = readContext(saveToContext, outcome.reply);
  return foundNothing(saveToContext, fields)
    ? { kind: 'outage', reason: wordReason(because('refresh.no_token')) }
    : { kind: 'refreshed', fields };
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
  const context = { ...login.context, ...verdict.fields };
  const token = refreshedToken(verdict.fields, login.token, now);
  return { ...state, login: { ...login, context, token, refreshes: login.refreshes + 1, outage: undefined } };
}
