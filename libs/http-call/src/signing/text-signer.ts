import type { Signing } from '@wakil/contracts';
import { constants, createHmac, sign } from 'node:crypto';
import { promisify } from 'node:util';
import { hmacKeyOf, privateKeyOf, wrongKind } from './keys';
import type { Signer } from './signer';

// With a callback it runs off the main thread.
const signWithKey = promisify(sign);

const PSS = { padding: constants.RSA_PKCS1_PSS_PADDING, saltLength: constants.RSA_PSS_SALTLEN_DIGEST };

const encode = (bytes: Buffer, { encoding = 'base64' }: Signing) =>
  encoding === 'hex-upper' ? bytes.toString('hex').toUpperCase() : bytes.toString(encoding);

export function signText(text: string, key: string, signing: Signing): string | Promise<string> {
  const { algorithm, secret } = signing;
  const hash = algorithm.slice(algorithm.lastIndexOf('-') + 1);
  if (algorithm.startsWith('hmac'))
    return encode(
      createHmac(hash, hmacKeyOf(secret, key, signing))
        .update(text)
        .digest(),
      signing,
    );
  const options = { key: privateKeyOf(secret, key), ...(algorithm.includes('pss') && PSS) };
  return signWithKey(hash, Buffer.from(text), options).then((bytes) => encode(bytes, signing));
}

export const textSigner: Signer = ({ text, secret, signing }) => {
  const { value: key } = secret;
  if (key === undefined) throw wrongKind(secret, signing);
  return { text, compute: () => signText(text, key, signing) };
};
