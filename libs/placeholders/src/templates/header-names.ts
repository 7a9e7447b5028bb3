const CREDENTIAL =
  /authorization$|api[-_]?key$|secret|passw(or)?d|token$|(^|[-_])(auth|authentication|jwt|cookie)$|(subscription|access|auth|functions|private|app|application|master)[-_]?key$/i;

const MANAGED =
  /^(host|content-length|content-encoding|transfer-encoding|connection|keep-alive|upgrade|te|trailer|expect|proxy-.*)$/i;

export const LOGIN_COOKIE = /(sess|sid|token|auth|jwt|key)[^=;]*=/i;

export const isCredentialHeader = (name: string) => CREDENTIAL.test(name);

export function headerNameFault(name: string): string | undefined {
  if (!/^[\w!#$%&'*+.^`|~-]+$/.test(name) || name === '__proto__')
    return 'is not a header name; use letters, digits and "-", with no placeholder';
  return MANAGED.test(name) ? 'is a header that Wakil manages itself; remove it' : undefined;
}
