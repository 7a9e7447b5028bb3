import type { Named } from '../wording';

export const SIGNING_FAULTS = {
  'signing.required': ({ algorithm }: { algorithm: string }) => `is required with ${algorithm}`,
  'signing.not_used': ({ algorithm }: { algorithm: string }) => `is not used with ${algorithm}; remove it`,
  'signing.signature_not_sent': 'the signature goes nowhere; write {{request.signature}} in a header',
  'signing.not_signed': (_: object, named: Named) =>
    `{{request.signature}} needs ${named('sign')}, with an HMAC or RSA algorithm`,
  'signing.signature_misplaced':
    '{{request.signature}} takes no filter, and cannot stand in the path, in the signed text, or in a body that is signed',
  'signing.own_header': ({ algorithm }: { algorithm: string }) =>
    `${algorithm} writes this header itself; remove it`,
  'signing.key_is_sent': ({ name }: { name: string }) =>
    `the secret ${name} signs requests, and a signing key is never sent`,
  'signing.wrong_kind': ({ name, algorithm }: { name: string; algorithm: string }) =>
    `the secret ${name} holds no key for ${algorithm}; store it again as that kind`,
  'signing.bad_private_key': 'is not an RSA private key in PEM, or has a passphrase',
  'signing.unusable_key': ({ name }: { name: string }) =>
    `the secret ${name} is not an RSA private key in PEM, or has a passphrase`,
  'signing.bad_key_encoding': ({ name, encoding }: { name: string; encoding: string }, named: Named) =>
    `the secret ${name} is not written in ${encoding}, as ${named('keyEncoding')} says`,
  'signing.bad_path': 'the path has an escape that is not UTF-8, so it cannot be signed',
  'signing.token_url_required': (_: object, named: Named) =>
    `is required with a ${named('clientSecret')}, since such a signature covers the access token`,
};
