import { because, type Reason } from '@wakil/phrases';

/** What an operator could do about a failed connection, if a setting could mend it. */
export function certificateAdvice(code: string): Reason | undefined {
  if (/SELF_SIGNED|^UNABLE_TO_(VERIFY_LEAF|GET_ISSUER)/.test(code))
    return because('connection.trust_authority');
  return /ALERT_(CERTIFICATE_REQUIRED|BAD_CERTIFICATE|UNKNOWN_CA)/.test(code)
    ? because('connection.check_client_certificate')
    : undefined;
}
