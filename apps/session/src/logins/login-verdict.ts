import type { HttpAction } from '@wakil/contracts';
import { type CallOutcome, isOnlyAnError, showsLoginPage } from '@wakil/http-call';
import type { Credentials } from '../state/proof';
import { isRejection } from '../state/login-replies';

/** Whether a login's step was turned down. A wrong guess must count however the API words it. */
export function isRefusal(outcome: CallOutcome): boolean {
  const { error, httpStatus = 0 } = outcome;
  if (!error) return false;
  // An unknown account is often a 404.
  if (isRejection(outcome) || httpStatus === 404) return true;
  return httpStatus < 400 && (error.code === 'condition_failed' || showsLoginPage(outcome));
}

/**
 * Sites give a cookie and a CSRF token to anybody, so those prove no login. Unless the builder's conditions read the
 * reply, it must not look like a no.
 */
export function isCookieRefusal(
  { success = [] }: HttpAction,
  outcome: CallOutcome,
  { context, cookies }: Credentials,
): boolean {
  if (!cookies) return false;
  if (!cookies.length && !Object.keys(context).length) return true;
  return (
    !success.some(({ path }) => path) && (showsLoginPage(outcome) || isOnlyAnError(outcome.reply ?? null))
  );
}
