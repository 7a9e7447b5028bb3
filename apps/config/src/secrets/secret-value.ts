import { faultAt, type NewSecret, Problem, type SecretValue } from '@wakil/contracts';
import { plainUrlFault } from '@wakil/http-call';
import { because, type Reason } from '@wakil/phrases';

/** What a file adds to the text in it: a byte order mark, and line breaks. Spaces may be part of a secret. */
const asTyped = (text: string) => text.replace(/^[\uFEFF\r\n]+|(?<![\r\n])[\r\n]+$/g, '');

/** What is to be sealed, or a refusal. */
export function secretValue({ value, oauth }: NewSecret, privateOrigins: string[]): SecretValue {
  const refusal = (path: string, reason: Reason) => Problem.of('invalid_request', [faultAt(path, reason)]);
  if (!oauth) {
    if (value === undefined) throw refusal('value', because('secret.value_required'));
    return { value: asTyped(value) };
  }
  if (value !== undefined) throw refusal('oauth', because('secret.value_and_oauth'));
  const fault = plainUrlFault(oauth.tokenUrl, privateOrigins);
  if (fault) throw refusal('oauth.tokenUrl', fault);
  const grant = {
    tokenUrl: oauth.tokenUrl,
    clientId: asTyped(oauth.clientId),
    clientSecret: asTyped(oauth.clientSecret),
    scope: oauth.scope?.trim(),
    audience: oauth.audience?.trim(),
    clientAuth: oauth.clientAuth,
  };
  return { oauth: grant };
}
