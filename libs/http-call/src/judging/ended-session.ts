import { toFailure } from '@wakil/contracts';
import { because } from '@wakil/phrases';
import type { PreparedCall } from '../definition/prepare-call';
import type { Verdict } from './judge-answer';
import { hasLoginForm, redirectsToLogin } from '../cookies/login-page';

/**
 * The verdict for a member whom the site may have answered with its login page. That is no success, unless the
 * builder's conditions have read the reply and found it good.
 */
export function unlessSessionEnded({ isWrite, written }: PreparedCall, verdict: Verdict): Verdict {
  const { sent, httpStatus = 0, headers, error, format } = verdict;
  if (httpStatus >= 400 || (!error && written.success?.some(({ path }) => path))) return verdict;
  const page = format === 'text' && verdict.reply;
  if (!redirectsToLogin(httpStatus, headers) && !(typeof page === 'string' && hasLoginForm(page)))
    return verdict;
  const reason = because(isWrite ? 'call.write_sent_to_login' : 'call.sent_to_login');
  // A site also leads there once it has changed a password or closed an account, so a write may have been made.
  const outcome = isWrite ? { httpStatus, outcomeUnknown: true } : { httpStatus: 401 };
  return { status: 'error', sent, headers, error: toFailure('condition_failed', reason), ...outcome };
}
