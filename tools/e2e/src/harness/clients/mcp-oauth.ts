import { auth, type OAuthClientProvider } from '@modelcontextprotocol/client';
import { Client, nobody } from './client';

/** An MCP client that offers only OAuth: the official SDK's flow, and what an app keeps for it. */
export function oauthApp(
  agentId: string,
  { redirectUrl = 'https://app.example/back?tenant=1', clientId = '', wakil = nobody } = {},
) {
  const kept: any = {
    client: clientId ? { client_id: clientId, issuer: `${wakil.url}/oauth/${agentId}` } : undefined,
  };
  const provider: OAuthClientProvider = {
    redirectUrl,
    clientMetadata: { client_name: 'Test app', redirect_uris: [redirectUrl] },
    state: () => 'a b&c',
    clientInformation: () => kept.client,
    saveClientInformation: (client) => void (kept.client = client),
    tokens: () => kept.tokens,
    saveTokens: (tokens) => void (kept.tokens = tokens),
    codeVerifier: () => kept.verifier,
    saveCodeVerifier: (verifier) => void (kept.verifier = verifier),
    discoveryState: () => kept.discovery,
    saveDiscoveryState: (discovery) => void (kept.discovery = discovery),
    redirectToAuthorization: (url) => void (kept.pageUrl = url.href),
    invalidateCredentials: () => void (kept.tokens = undefined),
  };
  const serverUrl = `${wakil.url}/mcp/${agentId}`;
  const post = (route: string, fields: Record<string, string>) =>
    wakil.call('POST', `/oauth/${agentId}/${route}`, String(new URLSearchParams(fields)), {
      'content-type': 'application/x-www-form-urlencoded',
    });

  return {
    kept,
    provider,
    post,
    /** Gives the page that the person is sent to. */
    async begin(): Promise<string> {
      await auth(provider, { serverUrl });
      return kept.pageUrl;
    },
    async finish(returnUrl: string) {
      const { code, iss } = Object.fromEntries(new URL(returnUrl).searchParams);
      await auth(provider, { serverUrl, authorizationCode: code, iss });
    },
    /** These two go round the SDK, and keep nothing. */
    redeem: (returnUrl: string, changes = {}) =>
      post('token', {
        grant_type: 'authorization_code',
        client_id: kept.client.client_id,
        code: new URL(returnUrl).searchParams.get('code')!,
        code_verifier: kept.verifier,
        redirect_uri: redirectUrl,
        ...changes,
      }),
    refresh: (changes = {}) =>
      post('token', {
        grant_type: 'refresh_token',
        client_id: kept.client.client_id,
        refresh_token: kept.tokens.refresh_token,
        ...changes,
      }),
    /** What the MCP endpoint answers to an access token. */
    ping: (token: string = kept.tokens.access_token, at = agentId) =>
      new Client(token, wakil.url).call(
        'POST',
        `/mcp/${at}`,
        { jsonrpc: '2.0', id: 1, method: 'ping' },
        { accept: 'application/json, text/event-stream' },
      ),
  };
}

/** What the consent page does. `changes` are made to the client's request. */
export function consentPageOf(pageUrl: string, changes: Record<string, string> = {}) {
  const { origin, pathname, searchParams } = new URL(pageUrl);
  const query = String(new URLSearchParams({ ...Object.fromEntries(searchParams), ...changes }));
  const post = (route: string, body: object) =>
    new Client(undefined, origin).call('POST', pathname.replace(/authorize$/, route), body);
  const allow = () => post('consent', { query });
  return {
    post,
    allow,
    describe: async () => (await post('describe', { query })).body,
    /** Gives where the browser is sent. */
    async allowAndLogIn(args: object): Promise<string> {
      const { ticket } = (await allow()).body;
      return (await post('login', { ticket, form: 'login', args })).body.returnUrl;
    },
  };
}
