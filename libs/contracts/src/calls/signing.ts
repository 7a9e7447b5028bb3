import { Choice, Text } from '../shapes/fields';
import { ID } from '../shapes/formats';

/** These sign a text that the builder composes. */
export const TEXT_ALGORITHMS = [
  'hmac-sha1',
  'hmac-sha256',
  'hmac-sha384',
  'hmac-sha512',
  'rsa-sha256',
  'rsa-sha512',
  'rsa-pss-sha256',
] as const;
export type TextAlgorithm = (typeof TEXT_ALGORITHMS)[number];

/** These know their own text and headers. */
const READY_MADE = ['snap', 'aws4'] as const;

export const SIGNATURE_ENCODINGS = ['base64', 'base64url', 'hex', 'hex-upper'] as const;
export const KEY_ENCODINGS = ['text', 'base64', 'hex'] as const;

export class Signing {
  @Choice([...TEXT_ALGORITHMS, ...READY_MADE]) algorithm!: TextAlgorithm | (typeof READY_MADE)[number];
  @Text({ format: ID, description: 'The name of the secret that holds the key' }) secret!: string;
  @Text({ optional: true, max: 8000, description: 'What is signed. Not for snap and aws4' }) text?: string;
  @Choice(SIGNATURE_ENCODINGS, { optional: true, description: 'Of the signature; base64 unless given' })
  encoding?: (typeof SIGNATURE_ENCODINGS)[number];
  @Choice(KEY_ENCODINGS, { optional: true, description: 'How an HMAC key is written; text unless given' })
  keyEncoding?: (typeof KEY_ENCODINGS)[number];
  @Text({ optional: true, min: 1, max: 100, description: 'For aws4' }) region?: string;
  @Text({ optional: true, min: 1, max: 100, description: 'For aws4' }) service?: string;
}

export const signsText = (algorithm: Signing['algorithm']): algorithm is TextAlgorithm =>
  (TEXT_ALGORITHMS as readonly string[]).includes(algorithm);
