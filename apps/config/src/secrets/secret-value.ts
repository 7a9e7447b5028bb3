import {
  type AwsKey,
  faultAt,
  type NewSecret,
  type OAuthGrant,
  Problem,
  SECRET_KINDS,
  type SecretValue,
  type SnapPartner,
} from '@wakil/contracts';
import { plainUrlFault, readPrivateKey } from '@wakil/http-call';
import { because, type Reason } from '@wakil/phrases';

/** What a file adds to the text in it: a byte order mark, and line breaks. Spaces may be part of a secret. */
const asTyped = (text: string) => text.replace(/^[\uFEFF\r\n]+|(?<![\r\n])[\r\n]+$/g, '');

const refusal = (path: string, reason: Reason) => Problem.of('invalid_request', [faultAt(path, reason)]);

/** For a value that goes in a header. */
function printable(path: string, text: string): string {
  if (/[^ -~]/.test(text.trim())) throw refusal(path, because('header.not_ascii'));
  return text.trim();
}

function grantOf({ tokenUrl, clientId, clientSecret, scope, audience, clientAuth }: OAuthGrant): OAuthGrant {
  return {
    tokenUrl,
    clientId: asTyped(clientId),
    clientSecret: asTyped(clientSecret),
    scope: scope?.trim(),
    audience: audience?.trim(),
    clientAuth,
  };
}

function partnerOf({
  tokenUrl,
  clientId,
  clientSecret,
  privateKey,
  partnerId,
  channelId,
}: SnapPartner): SnapPartner {
  if (!readPrivateKey(privateKey)) throw refusal('snap.privateKey', because('signing.bad_private_key'));
  if (clientSecret && !tokenUrl) throw refusal('snap.tokenUrl', because('signing.token_url_required'));
  return {
    tokenUrl,
    privateKey,
    clientSecret: clientSecret?.trim(),
    clientId: printable('snap.clientId', clientId),
    partnerId: partnerId && printable('snap.partnerId', partnerId),
    channelId: printable('snap.channelId', channelId),
  };
}

const keyOf = ({ accessKeyId, secretAccessKey, sessionToken }: AwsKey): AwsKey => ({
  accessKeyId: printable('aws.accessKeyId', accessKeyId),
  secretAccessKey: secretAccessKey.trim(),
  sessionToken: sessionToken && printable('aws.sessionToken', sessionToken),
});

/** What is to be sealed, or a refusal. */
export function secretValue(given: NewSecret, privateOrigins: string[]): SecretValue {
  const [kind, second] = SECRET_KINDS.filter((name) => given[name] !== undefined);
  if (second) throw refusal(second, because('secret.value_and_oauth'));
  const { value, oauth, snap, aws } = given;
  const tokenUrl = (oauth ?? snap)?.tokenUrl;
  const fault = tokenUrl && plainUrlFault(tokenUrl, privateOrigins);
  if (fault) throw refusal(`${kind}.tokenUrl`, fault);
  if (oauth) return { oauth: grantOf(oauth) };
  if (snap) return { snap: partnerOf(snap) };
  if (aws) return { aws: keyOf(aws) };
  if (value === undefined) throw refusal('value', because('secret.value_required'));
  return { value: asTyped(value) };
}
