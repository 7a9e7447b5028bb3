import { type NewSecret, Problem, type SecretValue } from '@wakil/contracts';
import { plainUrlFault } from '@wakil/http-call';

/** What a file adds to the text in it: a byte order mark, and line breaks. Spaces may be part of a secret. */
const asTyped = (text: string) => text.replace(/^[\uFEFF\r\n]+|(?<![\r\n])[\r\n]+$/g, '');

/** What is to be sealed, or a refusal. */
export function secretValue({ value, oauth }: NewSecret, privateOrigins: string[]): SecretValue {
  const refusal = (path: string, message: string) => Problem.of('invalid_request', [{ path, message }]);
  if (!oauth) {
    if (value === undefined) throw refusal('value', 'is required, unless oauth is given');
    return { value: asTyped(value) };
  }
  if (value !== undefined) throw refusal('oauth', 'takes the place of value; give only one of them');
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
