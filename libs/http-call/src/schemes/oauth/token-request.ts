import type { OAuthGrant } from '@wakil/contracts';
import { DEFAULT_HEADERS, type NamedSecret, type Outbound } from '../../outbound';
import { snapTokenRequest } from '../../signing/snap';

export interface TokenSource {
  request: () => Outbound | Promise<Outbound>;
  /** What the token server might echo. */
  credentials: () => string[];
}

/** RFC 6749, section 2.3.1: each half is URL-encoded first. */
const basic = ({ clientId, clientSecret }: OAuthGrant) =>
  Buffer.from(`${encodeURIComponent(clientId)}:${encodeURIComponent(clientSecret)}`).toString('base64');

/** The client secret, in the forms in which it leaves. */
const grantCredentials = (grant: OAuthGrant): string[] => [grant.clientSecret, basic(grant)];

function tokenRequest(grant: OAuthGrant): Outbound {
  const url = new URL(grant.tokenUrl);
  const headers: Record<string, string> = {
    ...DEFAULT_HEADERS,
    'content-type': 'application/x-www-form-urlencoded',
  };
  const form = new URLSearchParams({ grant_type: 'client_credentials' });
  if (grant.scope) form.set('scope', grant.scope);
  if (grant.audience) form.set('audience', grant.audience);
  if (grant.clientAuth === 'body') {
    form.set('client_id', grant.clientId);
    form.set('client_secret', grant.clientSecret);
  } else headers.authorization = `Basic ${basic(grant)}`;
  return { method: 'POST', origin: url, path: url.pathname + url.search, headers, body: form.toString() };
}

/** Undefined for a secret that fetches no tokens. */
export function tokenSourceOf({ name, oauth, snap }: NamedSecret): TokenSource | undefined {
  if (oauth) return { request: () => tokenRequest(oauth), credentials: () => grantCredentials(oauth) };
  const url = snap?.tokenUrl;
  if (!snap || !url) return undefined;
  return { request: () => snapTokenRequest(name, snap, url), credentials: () => [snap.clientSecret ?? ''] };
}
