import type { Named } from '../wording';

export const MCP_FAULTS = {
  'mcp.bad_origin': (_: object, named: Named) =>
    `The Origin is not Wakil's own, nor one of the agent's ${named('allowedOrigins')}.`,
  'mcp.oauth_off': 'No published agent of this id has mcp.oauth turned on.',
  'mcp.bad_challenge': 'must be a SHA-256 digest in base64url',
  'mcp.bad_verifier': 'must be 43 to 128 letters, digits or marks of - . _ ~',
  'mcp.repeated_parameter': 'is given more than once',
  'mcp.unknown_client':
    "The client_id is neither from this server's registration nor an HTTPS URL with a path.",
  'mcp.client_too_large': 'The name and the redirect URIs are too long together. Register fewer.',
  'mcp.no_usable_redirect': 'A redirect URI must be HTTPS, or HTTP on a loopback address, with no fragment.',
  'mcp.redirect_not_registered': "The redirect_uri is not one of the client's own.",
  'mcp.host_not_listed': ({ host }: { host: string }, named: Named) =>
    `${host} is not among the agent's ${named('mcp.clientHosts')}.`,
  'mcp.document_unreadable': ({ bytes }: { bytes: number }) =>
    `The client_id must answer 200 at a public HTTPS address, with at most ${bytes} bytes of JSON that has client_id and redirect_uris.`,
  'mcp.document_fetches': ({ limit }: { limit: number }) =>
    `${limit} fetches of clients' metadata a minute from one address`,
  'mcp.document_of_other_client': "The client's metadata document names another client_id.",
  'mcp.client_not_public': 'The client must be able to use the token endpoint with the method "none".',
  'mcp.other_resource': ({ resource }: { resource: string }) => `The resource must be ${resource}.`,
  'mcp.consent_over': 'This page has expired, or has been used. Connect again from your assistant.',
  'mcp.unknown_grant_type': 'The grant_type must be authorization_code or refresh_token.',
  'mcp.bad_grant':
    'The code or the refresh token is not valid, or its grant has ended. Ask the person to connect again.',
};
