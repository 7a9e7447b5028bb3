import type { Signing } from '@wakil/contracts';
import type { NamedSecret, Outbound } from '../outbound';

export interface Signable {
  signing: Signing;
  secret: NamedSecret;
  /** With no signature yet. For Test it is filled with its credentials masked. */
  request: Outbound;
  /** The body that really leaves. */
  body: string;
  /** The builder's own text, filled. */
  text: string;
  /** A token that goes with the signature. */
  token?: string;
  time: Date;
  nonce: string;
}

export interface Signature {
  /** What is signed. */
  text: string;
  compute(): string | Promise<string>;
  /** The request with the headers that the standard asks for. */
  attach?(signature: string): Outbound;
}

/** Throws a `CallError` if the secret is of another kind. */
export type Signer = (signable: Signable) => Signature;
