import { type ContextSetting, durationMs, loginsExpire, Problem } from '@wakil/contracts';
import { because } from '@wakil/phrases';
import { randomUUID } from 'node:crypto';
import { expiryIn, tokenEnding } from '../state/expiry';
import type { Proof } from '../state/proof';
import { type Login, type SessionState, vacated } from '../state/session-state';
import type { Note } from '../storage/session-store';

const DEFAULT_TTL_MS = 30 * 86_400_000;

function lifetimes(
  setting: ContextSetting,
  { context, vouchedUntil, issuedBy }: Proof,
): Pick<Login, 'endsAt' | 'diesAt' | 'token'> {
  if (!loginsExpire(setting)) return { endsAt: vouchedUntil };
  const now = Date.now();
  const lastsUntil = now + (durationMs(setting.sessionTtl ?? '') ?? DEFAULT_TTL_MS);
  const expiresAt = expiryIn(context, now);
  const canRefresh = issuedBy ? context.refresh_token : setting.refreshAction;
  if (canRefresh && (expiresAt !== undefined || !vouchedUntil))
    return { endsAt: lastsUntil, token: tokenEnding(expiresAt, now) };
  const endsAt = Math.min(lastsUntil, vouchedUntil ?? Infinity);
  const diesFirst = expiresAt !== undefined && expiresAt < endsAt;
  return { endsAt, diesAt: diesFirst ? Math.max(expiresAt, now) : undefined };
}

export function refuseIfOvertaken(state: SessionState, startedFrom: SessionState): void {
  if (state.logouts !== startedFrom.logouts)
    throw new Problem('conflict', because('login.logged_out_meanwhile'));
}

/** The state once a visitor has proved who they are. Anyone but the one who was here starts clean. */
export function admit(state: SessionState, proof: Proof, setting: ContextSetting, note: Note): SessionState {
  const { login: before } = state;
  const returns = proof.subject !== '' && proof.subject === state.subject;
  const wasOccupied = state.subject !== undefined;
  if (wasOccupied && !returns) note('logged_out', before?.id);
  const { logouts, vacatedAt } = wasOccupied && !returns ? vacated(state) : state;
  const kept = returns ? before : undefined;
  const login = {
    id: kept?.id ?? randomUUID(),
    name: proof.name,
    context: proof.context,
    cookies: proof.cookies,
    issuedBy: proof.issuedBy,
    typed: kept?.typed ?? {},
    refreshes: kept ? kept.refreshes + 1 : 0,
    ...lifetimes(setting, proof),
  };
  note('logged_in', login.id);
  return { logouts, vacatedAt, subject: proof.subject, account: proof.account, login };
}
