import { Injectable } from '@nestjs/common';
import { type AskingClient, AuthorizationRequest, Problem, readShape } from '@wakil/contracts';
import { because } from '@wakil/phrases';
import { readForm } from '@wakil/service';
import { type AuthorizationServer, requireResource } from '../authorization-servers';
import { ClientDocuments } from '../clients/client-documents';
import { isLoopback, isSameRedirect, redirectFault } from '../clients/redirects';
import { isRegistered, registrationIn } from '../clients/registered-clients';

export interface CheckedRequest {
  request: AuthorizationRequest;
  client: AskingClient;
  /** The redirect URI with `state` and `iss`. It lacks only the answer. */
  returnUrl: string;
}

/** The URL's own query stays as it is written. */
export function withParameters(uri: string, parameters: Record<string, string>): string {
  const url = new URL(uri);
  url.search += (url.search ? '&' : '') + new URLSearchParams(parameters).toString();
  return url.href;
}

// A name must not pass for more lines of the page, or turn the text around it.
const plainName = (name = '') => name.replace(/[\p{C}\s]+/gu, ' ').trim() || undefined;

@Injectable()
export class AuthorizationRequests {
  constructor(private readonly documents: ClientDocuments) {}

  /** Refuses a request that cannot be used. Nobody is redirected for that, since anybody can be a client. */
  async check(server: AuthorizationServer, query: string, address: string): Promise<CheckedRequest> {
    const request = readShape(AuthorizationRequest, readForm(query));
    const { client_id: clientId, redirect_uri: redirectUri, state } = request;
    requireResource(server, request.resource);
    const fault = redirectFault(server.agent, redirectUri);
    if (fault) throw new Problem('invalid_request', fault);
    const metadata = isRegistered(clientId)
      ? registrationIn(clientId)
      : await this.documents.read(server.agent, clientId, address);
    if (!metadata.redirect_uris.some((uri) => isSameRedirect(uri, redirectUri)))
      throw new Problem('invalid_request', because('mcp.redirect_not_registered'));

    const returnUrl = withParameters(redirectUri, { ...(state && { state }), iss: server.issuer });
    const client = {
      name: plainName(metadata.client_name),
      publisher: URL.parse(clientId)?.hostname,
      returnsTo: new URL(redirectUri).hostname,
      isLocal: isLoopback(redirectUri),
      denyUrl: withParameters(returnUrl, { error: 'access_denied' }),
    };
    return { request, client, returnUrl };
  }
}
