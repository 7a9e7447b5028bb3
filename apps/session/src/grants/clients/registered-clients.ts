// Anybody may register, so a registration proves nothing and need not be stored: the client's id holds it. An id that
// is altered is that of another client, which anybody could have registered too.
import {
  type Agent,
  ClientMetadata,
  GRANT_TYPES,
  MAX_CLIENT_ID,
  Problem,
  readShape,
  type RegisteredClient,
} from '@wakil/contracts';
import { because } from '@wakil/phrases';
import { randomBytes } from 'node:crypto';
import { OAuthRefusal } from '../oauth-refusal';
import { redirectFault } from './redirects';

const PREFIX = 'client_';

export const isRegistered = (clientId: string): boolean => clientId.startsWith(PREFIX);

/** Keeps the redirect URIs that can be used. Every client is a public one, whatever it asks for. */
export function register(
  agent: Agent,
  { client_name, redirect_uris: given }: ClientMetadata,
): RegisteredClient {
  const faults = given.map((uri) => redirectFault(agent, uri));
  const metadata = { client_name, redirect_uris: given.filter((_, index) => !faults[index]) };
  if (faults[0] && !metadata.redirect_uris.length) throw new OAuthRefusal('invalid_redirect_uri', faults[0]);
  const held = JSON.stringify({ ...metadata, nonce: randomBytes(9).toString('base64url') });
  const clientId = PREFIX + Buffer.from(held).toString('base64url');
  if (clientId.length > MAX_CLIENT_ID) throw new Problem('invalid_request', because('mcp.client_too_large'));
  return {
    client_id: clientId,
    ...metadata,
    token_endpoint_auth_method: 'none',
    grant_types: GRANT_TYPES,
    response_types: ['code'],
  };
}

export function registrationIn(clientId: string): ClientMetadata {
  try {
    return readShape(
      ClientMetadata,
      JSON.parse(Buffer.from(clientId.slice(PREFIX.length), 'base64url').toString()),
    );
  } catch {
    throw new Problem('invalid_request', because('mcp.unknown_client'));
  }
}
