import { generateKeyPairSync } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { runInThisContext } from 'node:vm';
import { admin, type Client, nobody, publish, storeSecret, unique } from '../clients/client';
import { exemptOrigin, type useUpstream } from './upstream';

const LOGIN_PAGE = `<!doctype html><html lang="en"><title>Provider</title><form method="post">
  <label>Account <input name="account"></label><button>Allow</button><button name="deny" value="1">Deny</button></form>`;

/** The library is ESM only, so Node loads it and not Jest. */
const loadLibrary = () =>
  runInThisContext('process').getBuiltinModule('module').createRequire(__filename)('oidc-provider');

/** It takes only Node's own plain objects, and Jest has another `Object`. */
const native = (value) =>
  value?.constructor === Object
    ? runInThisContext('Object').fromEntries(Object.entries(value).map(([key, part]) => [key, native(part)]))
    : value;

const configuration = () => ({
  jwks: { keys: [generateKeyPairSync('rsa', { modulusLength: 2048 }).privateKey.export({ format: 'jwk' })] },
  cookies: { keys: ['for tests'] },
  claims: { openid: ['sub'], profile: ['name'] },
  findAccount: (_, sub: string) => ({ accountId: sub, claims: () => native({ sub, name: `Dear ${sub}` }) }),
  features: {
    devInteractions: { enabled: false },
    registration: { enabled: true },
    revocation: { enabled: true, allowedPolicy: () => true },
  },
  pkce: { required: () => true },
  rotateRefreshToken: true,
  ttl: { AccessToken: 600, IdToken: 600, RefreshToken: 600, Grant: 600, Interaction: 600, Session: 600 },
});

/** A company's OpenID provider, which is oidc-provider, and its API. Call it outside any test. */
export function useOAuthProvider(api: ReturnType<typeof useUpstream>, index = 1) {
  const issuer = exemptOrigin(index);
  const server = createServer();
  let provider;

  const standIn = {
    issuer,
    /** Every code, verifier, client secret and token that it has seen or made. */
    credentials: new Set<string>(),
    /** What each request to the token endpoint was answered with. */
    grants: [] as any[],
    /** Changes an answer on its way out. It gets Koa's context. */
    tamper: undefined as ((context: any) => unknown) | undefined,

    isLive: async (token: string) =>
      !!((await provider.AccessToken.find(token)) ?? (await provider.RefreshToken.find(token))),
    /** Ends one token, as its expiry or the company would. */
    end: async (token: string) =>
      ((await provider.AccessToken.find(token)) ?? (await provider.RefreshToken.find(token))).destroy(),

    /** Its private action `me` says whose token the API got, and carelessly repeats it. */
    me: {
      id: 'me',
      type: 'http',
      name: 'Me',
      private: true,
      request: {
        url:
          api.on('/me/*', async ({ headers, path }, response) => {
            const token = await provider.AccessToken.find(headers.authorization?.slice('Bearer '.length));
            if (!token) return response.writeHead(401).end();
            return { account: token.accountId, path, seen: headers.authorization };
          }) + '<user_id>',
        headers: { Authorization: 'Bearer <token>' },
      },
    },

    /** Registers a new agent as a client, and publishes it. `agent.context.oauth` adds to the usual setting. */
    async publish({ context, ...agent }: any = {}, by: Client = admin): Promise<string> {
      const id = unique('agent');
      const { redirectUrl } = await by.ok('GET', `/v1/sessions/oauth/addresses/${id}`);
      const registered = await fetch(`${issuer}/reg`, {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify({
          redirect_uris: [redirectUrl, ...(context?.oauth?.redirectUrls ?? [])],
          grant_types: ['authorization_code', 'refresh_token'],
        }),
      });
      const client: any = await registered.json();
      const oauth = {
        issuer,
        clientId: client.client_id,
        secret: await storeSecret(client.client_secret, undefined, by),
        scope: 'openid profile offline_access',
        params: { prompt: 'consent' },
        claims: { user_id: '$.sub', name: '$.name' },
        ...context?.oauth,
      };
      return publish({ actions: [standIn.me], ...agent, context: { ...context, oauth } }, id, by);
    },

    /** Plays a new browser, and gives the address to which the provider sends it back. With no account, it says no. */
    async visit(url: string, account?: string): Promise<string> {
      const cookies = new Map<string, string>();
      while (url.startsWith(`${issuer}/`)) {
        const reply = await fetch(url, {
          redirect: 'manual',
          headers: { cookie: [...cookies.values()].join('; ') },
          ...(url.includes('/interaction/') && {
            method: 'POST',
            body: account ? `account=${account}` : 'deny=1',
          }),
        });
        for (const cookie of reply.headers.getSetCookie())
          cookies.set(cookie.split('=')[0], cookie.split(';')[0]);
        if (!reply.headers.has('location')) throw new Error(`The provider stopped: ${await reply.text()}`);
        url = new URL(reply.headers.get('location')!, issuer).href;
      }
      return url;
    },

    /** A whole login through the API. Gives the last reply. */
    async logIn(visitor: Client & { id: string }, account?: string, by: Client = nobody) {
      const { url, ticket } = await visitor.ok('POST', `/v1/sessions/${visitor.id}/oauth`, {});
      return by.call('POST', '/v1/sessions/oauth/finish', { ticket, url: await standIn.visit(url, account) });
    },
  };

  async function interact({ req, res }) {
    const { params } = await provider.interactionDetails(req, res);
    const form = new URLSearchParams(await text(req));
    const accountId = form.get('account');
    if (form.has('deny')) return provider.interactionResult(req, res, native({ error: 'access_denied' }));
    const grant = new provider.Grant({ accountId, clientId: params.client_id });
    grant.addOIDCScope(params.scope);
    return provider.interactionResult(
      req,
      res,
      native({ login: { accountId }, consent: { grantId: await grant.save() } }),
    );
  }

  beforeAll(async () => {
    provider = new (loadLibrary().Provider)(issuer, native(configuration()));
    provider.use(async (context, next) => {
      if (!context.path.startsWith('/interaction/')) await next();
      else if (context.method === 'GET') context.body = LOGIN_PAGE;
      else context.redirect(await interact(context));
      const { code, code_verifier } = context.oidc?.params ?? {};
      const { access_token, refresh_token, id_token, client_secret } = context.body ?? {};
      for (const value of [code, code_verifier, access_token, refresh_token, id_token, client_secret])
        if (value) standIn.credentials.add(value);
      if (context.path === '/token') standIn.grants.push({ ...context.body });
      await standIn.tamper?.(context);
    });
    server.on('request', provider.callback());
    await once(server.listen(Number(new URL(issuer).port), '127.0.0.1'), 'listening');
  });
  afterEach(() => (standIn.tamper = undefined));
  afterAll(() => {
    server.closeAllConnections();
    return once(server.close(), 'close');
  });
  return standIn;
}
