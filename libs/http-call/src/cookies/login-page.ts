import { type CallOutcome, headerOf } from '../call';
import { isRedirect } from '../sending/redirects';

const LOGIN_PATH = /(^|\/)(log[-_]?[io]n|sign[-_]?in|masuk|wp-login|sessions?\/new)(\.\w+)?\/?(;.*)?$/i;
const PASSWORD_FIELD = /<input\b[^<>]{0,1000}\btype\s*=\s*["']?password/i;

/** A site with cookie sessions says "not logged in" by sending the browser to its login page. */
export function redirectsToLogin(status = 0, headers: CallOutcome['headers'] = {}): boolean {
  const [path = ''] = (headerOf(headers, 'location') ?? '').split(/[?#]/, 1);
  return isRedirect(status) && LOGIN_PATH.test(path);
}

/** After a wrong password it shows its form again, or sends the browser back there. */
export const showsLoginPage = ({ httpStatus, headers, reply }: CallOutcome): boolean =>
  redirectsToLogin(httpStatus, headers) || (typeof reply === 'string' && PASSWORD_FIELD.test(reply));
