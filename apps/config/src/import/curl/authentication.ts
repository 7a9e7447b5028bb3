import type { BasicAuth } from '@wakil/contracts';
import { because } from '@wakil/phrases';
import { Unimportable } from '../candidate';
import type { SecretNames } from '../secret-names';
import { awsSigning, refuseSnapTokenRequest, type Signed, snapSigning } from '../signing';
import type { Sent } from './options';
import type { Templates } from './templates';

const AWS_CREDENTIAL = /^AWS4-HMAC-SHA256 +Credential=([^/]+)\/[^/]+\/([\w-]+)\/([\w-]+)\//;
/** APIs that take the key as the name want no password, or one of these. */
const NO_PASSWORD = /^(x|api_token|x-oauth-basic)?$/i;

const isPlainName = (name: string) => /^([\w.+-]{1,64}@[\w./-]{1,100}|[a-z][\w.-]{0,15})$/i.test(name);

export function signingOf(sent: Sent, host: string, secrets: SecretNames): Signed | undefined {
  const { headers, awsScope, user, url } = sent;
  if (awsScope !== undefined) {
    const [provider, , region, service] = awsScope.split(':').map((part) => part || undefined);
    if (provider?.toLowerCase() !== 'aws') throw new Unimportable(because('unimportable.other_sigv4'));
    return awsSigning({ region, service, identity: user?.split(':')[0] }, host, secrets);
  }
  const authorization = headers.find(([name]) => /^authorization$/i.test(name))?.[1] ?? '';
  const [, identity, region, service] = AWS_CREDENTIAL.exec(authorization) ?? [];
  if (identity) return awsSigning({ region, service, identity }, host, secrets);
  const names = headers.map(([name]) => name);
  refuseSnapTokenRequest(names, url.pathname);
  return snapSigning(names, host, secrets);
}

/** A name that may itself be a key becomes a secret too. */
export function basicOf(user: string, templates: Templates): BasicAuth {
  const [name = '', password] = user.split(/:(.*)/s);
  const isNameKept = isPlainName(name) && !templates.credentials.holds(name);
  // Where there is no colon, curl asks for the password.
  if (password === undefined ? !isNameKept : NO_PASSWORD.test(password))
    return {
      username: templates.secret('key', name, because('import_secret.command_key')),
      password: password === '' ? undefined : password,
    };
  return {
    username:
      isNameKept || !name ? name : templates.secret('username', name, because('import_secret.user_name')),
    password: templates.secret(
      'password',
      password ?? `<the password of ${name}>`,
      because('import_secret.password'),
    ),
  };
}
