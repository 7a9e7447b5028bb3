import { type ChatRun, ERROR_CODES, type ErrorCode } from '@wakil/contracts';

/** Their messages tell staff which setting, secret or host to look at. */
const FOR_STAFF = new Set<ErrorCode>([
  'host_not_allowed',
  'address_not_allowed',
  'secret_unavailable',
  'token_failed',
  'connection_failed',
  'bad_redirect',
  'reply_too_large',
  'request_too_large',
  'rate_limited',
  'expired',
  'ungrounded_argument',
]);

/** A flow may print a run's error, and a model may repeat it, so it gets only the title of such a code. */
export function withShownError(run: ChatRun): ChatRun {
  const code = run.error?.code;
  return code && FOR_STAFF.has(code)
    ? { ...run, error: { code, message: `${ERROR_CODES[code].title}.` } }
    : run;
}
