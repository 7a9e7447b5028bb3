// Bank Indonesia's Standar Nasional Open API Pembayaran.
import type { SnapPartner } from '@wakil/contracts';
import { createHash } from 'node:crypto';
import { DEFAULT_HEADERS, type Outbound } from '../outbound';
import { wrongKind } from './keys';
import type { Signer } from './signer';
import { signText } from './text-signer';

const JAKARTA_MS = 7 * 3_600_000;

const timestampOf = (time: Date) => `${new Date(Number(time) + JAKARTA_MS).toISOString().slice(0, 19)}+07:00`;

/** It must be digits, at most 36, and not be used twice in a day. */
const externalIdOf = (nonce: string) =>
  `1${BigInt(`0x${nonce.replaceAll('-', '')}`)
    .toString()
    .slice(-24)}`;

/** Some banks sort the pairs before they check, and others do not. Sent in order, they suit both. */
function withSortedQuery(target: string): string {
  const [path, query] = target.split(/\?(.*)/s);
  if (!query) return target;
  const key = (pair: string) => pair.replace('=', '\0');
  return `${path}?${query
    .split('&')
    .sort((one, other) => (key(one) < key(other) ? -1 : 1))
    .join('&')}`;
}

export const snapSigner: Signer = ({ signing, secret, request, body, token, time, nonce }) => {
  const { snap } = secret;
  if (!snap) throw wrongKind(secret, signing);
  const path = withSortedQuery(request.path);
  // The builder's own headers stand, for a bank that wants another form of one.
  const headers = {
    'content-type': 'application/json',
    'x-timestamp': timestampOf(time),
    'x-partner-id': snap.partnerId ?? snap.clientId,
    'x-external-id': externalIdOf(nonce),
    'channel-id': snap.channelId,
    ...(token && { authorization: `Bearer ${token}` }),
    ...request.headers,
  };
  const isSymmetric = snap.clientSecret !== undefined;
  const digest = createHash('sha256').update(body).digest('hex');
  const text = [request.method, path, ...(isSymmetric ? [token] : []), digest, headers['x-timestamp']].join(
    ':',
  );
  return {
    text,
    compute: () =>
      signText(text, snap.clientSecret ?? snap.privateKey, {
        ...signing,
        algorithm: isSymmetric ? 'hmac-sha512' : 'rsa-sha256',
      }),
    attach: (signature) => ({ ...request, path, headers: { ...headers, 'x-signature': signature } }),
  };
};

export async function snapTokenRequest(
  name: string,
  { clientId, privateKey }: SnapPartner,
  tokenUrl: string,
): Promise<Outbound> {
  const url = new URL(tokenUrl);
  const timestamp = timestampOf(new Date());
  const signing = { algorithm: 'rsa-sha256', secret: name } as const;
  return {
    method: 'POST',
    origin: url,
    path: url.pathname + url.search,
    headers: {
      ...DEFAULT_HEADERS,
      'content-type': 'application/json',
      'x-timestamp': timestamp,
      'x-client-key': clientId,
      'x-signature': await signText(`${clientId}|${timestamp}`, privateKey, signing),
    },
    body: '{"grantType":"client_credentials"}',
  };
}
