import type { Signing } from '@wakil/contracts';
import { because } from '@wakil/phrases';
import { LRUCache } from 'lru-cache';
import { createPrivateKey, type KeyObject } from 'node:crypto';
import { CallError } from '../call';
import type { NamedSecret } from '../outbound';

// Reading a key takes longer than signing with it.
const parsed = new LRUCache<string, KeyObject>({ max: 100 });

export const wrongKind = ({ name }: NamedSecret, { algorithm }: Signing): CallError =>
  new CallError('secret_unavailable', because('signing.wrong_kind', { name, algorithm }));

/** Keys are handed out with and without their PEM lines, and lose their line breaks in forms and files of settings. */
export function readPrivateKey(text: string): KeyObject | undefined {
  const der = Buffer.from(
    text.replace(/^[^]*?-----BEGIN (RSA )?PRIVATE KEY-----|-----END[^]*|\\[rn]/g, ''),
    'base64',
  );
  try {
    // This type takes PKCS #8 too.
    const key = createPrivateKey({ key: der, format: 'der', type: 'pkcs1' });
    return key.asymmetricKeyType === 'rsa' ? key : undefined;
  } catch {
    return undefined;
  }
}

export function privateKeyOf(name: string, text: string): KeyObject {
  const key = parsed.get(text) ?? readPrivateKey(text);
  if (!key) throw new CallError('secret_unavailable', because('signing.unusable_key', { name }));
  parsed.set(text, key);
  return key;
}

const WRITTEN_IN = { base64: /^[\w+/-]+={0,2}$/, hex: /^([\da-f]{2})+$/i };

export function hmacKeyOf(name: string, text: string, { keyEncoding: encoding = 'text' }: Signing): Buffer {
  if (encoding === 'text') return Buffer.from(text);
  if (WRITTEN_IN[encoding].test(text.trim())) return Buffer.from(text.trim(), encoding);
  throw new CallError('secret_unavailable', because('signing.bad_key_encoding', { name, encoding }));
}

/** The keys that the API knows too, and so might echo. */
export const sharedKeysOf = ({ value, snap, aws }: NamedSecret, { algorithm }: Signing): string[] =>
  [algorithm.startsWith('hmac') ? value : undefined, snap?.clientSecret, aws?.secretAccessKey].filter(
    (key) => key !== undefined,
  );
