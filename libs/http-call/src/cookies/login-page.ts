import { type CallOutcome, headerOf, isRedirect } from '../call';

const LOGIN = String.raw`(log[-_]?[io]n|sign[-_]?in|masuk|wp-login|sessions?/new)`;
const LOGIN_PATH = new RegExp(String.raw`(^|/)${LOGIN}(\.\w+)?/?(;.*|/referer/.*)?$`, 'i');
/** A site with one script names its page in the query, as in `index.php?route=account/login`. */
const LOGIN_ROUTE = new RegExp(
  String.raw`[?&;](page|route|action|act|do|view|controller|module|mod|[cpqr])=(\w+(/|%2F))*${LOGIN}(&|#|$)`,
  'i',
);
/** After a login these say no. Elsewhere they may be about anything. */
const COMPLAINT =
  /\/auth\/?([?#]|$)|[?&](\w+_)?(err|error|fail|failed|failure|gagal)(=(?!(0|false)?(&|$))|&|$)|[?&](login|auth|status|result|msg|pesan)=(error|fail|invalid|wrong|gagal|salah)/i;
const PASSWORD_FIELD = /<input\b[^<>]{0,1000}\btype\s*=\s*["']?password/i;
const FORM_ACTION = /^[^<>]{0,1000}\saction\s*=\s*["']?([^\s"'<>]{1,1000})/i;

const isLoginAddress = (address: string) =>
  LOGIN_PATH.test(address.split(/[?#]/, 1).join()) || LOGIN_ROUTE.test(address);

const locationOf = (status = 0, headers: CallOutcome['headers'] = {}) =>
  (isRedirect(status) && headerOf(headers, 'location')) || '';

/** A site with cookie sessions says "not logged in" by sending the browser to its login page. */
export const redirectsToLogin = (status?: number, headers?: CallOutcome['headers']): boolean =>
  isLoginAddress(locationOf(status, headers));

/** Or it shows the form in place of the page. A member's own pages have password fields too, which go elsewhere. */
export const hasLoginForm = (page: string): boolean =>
  page.split(/<form(?=\s)/i).some((form, index) => {
    const action = index > 0 && FORM_ACTION.exec(form)?.[1];
    return !!action && isLoginAddress(action) && PASSWORD_FIELD.test(form.split(/<\/form/i, 1).join());
  });

/** After a wrong password it shows its form again, or sends the browser back there or to a complaint. */
export const showsLoginPage = ({ httpStatus, headers, reply }: CallOutcome): boolean =>
  redirectsToLogin(httpStatus, headers) ||
  COMPLAINT.test(locationOf(httpStatus, headers)) ||
  (typeof reply === 'string' && PASSWORD_FIELD.test(reply));
