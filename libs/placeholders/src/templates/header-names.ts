import { because, type Reason } from '@wakil/phrases';

const CREDENTIAL =
  /authorization$|api[-_]?key$|secret|passw(or)?d|token$|(^|[-_])(auth|authentication|jwt|cookie)$|(subscription|access|auth|functions|private|app|application|master)[-_]?key$/i;

const MANAGED =
  /^(host|content-length|content-encoding|transfer-encoding|connection|keep-alive|upgrade|te|trailer|expect|proxy-.*)$/i;

export const LOGIN_COOKIE = /(sess|sid|token|auth|jwt|key)[^=;]*=/i;

export const isCredentialHeader = (name: string) => CREDENTIAL.test(name);

export function headerNameFault(name: string): Reason | undefined {
  if (!/^[\w!#$%&'*+.^`|~-]+$/.test(name) || name === '__proto__') return because('header.bad_name');
  return MANAGED.test(name) ? because('header.managed') : undefined;
}
