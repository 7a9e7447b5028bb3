import { chatOf, flow, previewOf, tell } from '../harness/clients/chat';
import {
  admin,
  eventually,
  faultPaths,
  nobody,
  replicated,
  storeSecret,
  unique,
  visitorOf,
} from '../harness/clients/client';
import { connect } from '../harness/clients/mcp';
import { useOAuthProvider } from '../harness/stand-ins/oauth-provider';
import { useUpstream } from '../harness/stand-ins/upstream';

const api = useUpstream();
const provider = useOAuthProvider(api);
const APP = 'https://app.bank.example/back';
let agentId: string;
beforeAll(async () => {
  agentId = await provider.publish({
    context: { visible: ['name'], oauth: { redirectUrls: [APP] } },
    actions: [{ ...provider.me, direct: true }],
    ...flow(
      { id: 'q', type: 'login', next: 'hi' },
      tell('hi', 'Hello {{context.name}}', { next: undefined }),
    ),
  });
});

const begin = (visitor, body = {}) => visitor.call('POST', `/v1/sessions/${visitor.id}/oauth`, body);
const finish = (body: object) => nobody.call('POST', '/v1/sessions/oauth/finish', body);
const sessionOf = (visitor) => visitor.ok('GET', `/v1/sessions/${visitor.id}`);
const runMe = (visitor, id = agentId) => visitor.ok('POST', '/v1/runs', { agentId: id, actionId: 'me' });
const refusalOf = ({ body }) => [body.code, body.reason.code];

async function loggedIn(account = 'ana', id = agentId) {
  const visitor = await visitorOf(id);
  expect((await provider.logIn(visitor, account)).body).toEqual({ loggedIn: true });
  return visitor;
}

async function republish(id: string, change: (agent: any) => unknown) {
  const agent = await admin.ok('GET', `/v1/agents/${id}`);
  change(agent);
  await admin.ok('PUT', `/v1/agents/${id}`, agent);
  await admin.ok('POST', `/v1/agents/${id}/publish`);
  await replicated();
}

describe('logging in at the provider', () => {
  it('resumes a waiting run, and a logout revokes the tokens', async () => {
    const visitor = await visitorOf(agentId);
    const run = await runMe(visitor);
    expect(run).toMatchObject({ status: 'waiting', waitingFor: 'login' });
    await provider.logIn(visitor, 'ana');
    await eventually(async () =>
      expect((await visitor.ok('GET', `/v1/runs/${run.id}`)).result).toEqual({
        account: 'ana',
        path: '/me/ana',
        seen: 'Bearer ***',
      }),
    );
    expect(await sessionOf(visitor)).toMatchObject({ oauth: 'idle', context: { name: 'Dear ana' } });

    const { access_token, refresh_token } = provider.grants.at(-1);
    const live = () => Promise.all([access_token, refresh_token].map(provider.isLive));
    expect(await live()).toEqual([true, true]);
    await visitor.ok('POST', `/v1/sessions/${visitor.id}/logout`);
    expect(await live()).toEqual([false, false]);
  });

  it("passes a flow's login node, and the preview's without the provider", async () => {
    const visitor = await visitorOf(agentId);
    const chat = chatOf(visitor, agentId);
    const card = await chat.start();
    expect((await chat.resolve(card)).texts).toEqual([]);
    await provider.logIn(visitor, 'budi');
    expect((await chat.resolve(card)).texts).toEqual(['Hello Dear budi']);

    const preview = previewOf(agentId, { visitor: { context: { name: 'Mock' } } });
    expect((await preview.resolve(await preview.start())).texts).toEqual(['Hello Mock']);
  });

  it("returns to an app's own address only if the agent lists it", async () => {
    const visitor = await visitorOf(agentId);
    expect(faultPaths(await begin(visitor, { redirectUrl: `${APP}/other` }))).toEqual(['redirectUrl']);
    const { url, ticket } = (await begin(visitor, { redirectUrl: APP })).body;
    const returned = await provider.visit(url, 'ana');
    expect(returned.split('?')[0]).toBe(APP);
    expect((await finish({ ticket, url: returned })).body).toEqual({ loggedIn: true });
  });

  it("only offers an MCP link's login, until its code comes through the client", async () => {
    const visitor = await visitorOf(agentId);
    let code: string;
    async function person({ url: page }) {
      if (!page) return { action: 'accept', content: { code } };
      const link = new URL(page).hash.slice(1);
      const { url, ticket } = await nobody.ok('POST', '/v1/sessions/links/oauth', { link });
      ({ code } = (await finish({ ticket, url: await provider.visit(url, 'ana') })).body);
      expect((await sessionOf(visitor)).loggedIn).toBe(false);
      return { action: 'accept' };
    }
    const mcp = await connect(agentId, visitor, { elicitation: { form: {}, url: {} }, person });
    expect((await mcp.call('me')).text).toContain('/me/ana');
  });

  it('takes the account from userinfo at a plain OAuth 2 provider, with every digit', async () => {
    const oauth = {
      clientId: 'public',
      authorizationUrl: `${api.origin}/authorize`,
      tokenUrl: api.on('/token', () => ({ access_token: 'plain-token', token_type: 'Bearer' })),
      userinfoUrl: api.on('/user', () => '{"id": 9123456789012345677}'),
      subject: '$.id',
      claims: { user_id: '$.id' },
    };
    const id = unique('agent');
    await admin.ok('PUT', `/v1/agents/${id}`, { name: id, allowedHosts: ['127.0.0.1'] });
    await republish(id, (agent) => (agent.context = { oauth, visible: ['user_id'] }));
    const visitor = await visitorOf(id);
    const { url, ticket } = (await begin(visitor)).body;
    const asked = new URL(url).searchParams;
    await finish({ ticket, url: `${asked.get('redirect_uri')}?code=c&state=${asked.get('state')}` });
    expect((await visitor.call('GET', `/v1/sessions/${visitor.id}`)).text).toContain(':9123456789012345677');
    const erased = await eventually(async () => {
      const { sessionIds } = await admin.ok('POST', '/v1/sessions/erasures', {
        agentId: id,
        subject: '9123456789012345677',
      });
      expect(sessionIds).toHaveLength(1);
      return sessionIds;
    });
    expect(erased).toEqual([visitor.id]);
  });
});

describe('a return that is not the login’s own', () => {
  it.each([
    ['a page that is not the agent’s', { opener: 'https://other.example' }, 'oauth.foreign_opener'],
    ['another state', { edit: (url) => url.replace('state=', 'state=x') }, 'oauth.foreign_answer'],
    ['another agent’s address', { edit: (url) => url.replace(agentId, 'other') }, 'oauth.foreign_answer'],
    ['another issuer', { edit: (url) => url.replace('iss=', 'iss=x') }, 'oauth.provider_failed'],
  ])('is refused before its code is used: %s', async (_, { opener, edit = (url) => url }: any, reason) => {
    const visitor = await visitorOf(agentId);
    const { url, ticket } = (await begin(visitor)).body;
    const grants = provider.grants.length;
    const { body } = await finish({ ticket, opener, url: edit(await provider.visit(url, 'ana')) });
    expect([body.reason.code, provider.grants.length]).toEqual([reason, grants]);
    expect((await sessionOf(visitor)).loggedIn).toBe(false);
  });

  it('cannot bring a code from another session, even under the right state', async () => {
    const [ana, budi] = [await visitorOf(agentId), await visitorOf(agentId)];
    const returned = new URL(await provider.visit((await begin(ana)).body.url, 'ana'));
    const { url, ticket } = (await begin(budi)).body;
    returned.searchParams.set('state', new URL(url).searchParams.get('state')!);
    expect((await finish({ ticket, url: returned.href })).body.detail).toContain('invalid_grant');
  });

  it('counts once, and not after a logout', async () => {
    const visitor = await visitorOf(agentId);
    const returnOf = async ({ url, ticket }) => ({ ticket, url: await provider.visit(url, 'ana') });
    const first = await returnOf((await begin(visitor)).body);
    const both = await Promise.all([finish(first), finish(first)]);
    expect(both.map(({ status }) => status).sort()).toEqual([200, 409]);
    expect((await runMe(visitor)).status).toBe('completed');

    const second = await returnOf((await begin(visitor)).body);
    await visitor.ok('POST', `/v1/sessions/${visitor.id}/logout`);
    expect(refusalOf(await finish(second))).toEqual(['conflict', 'oauth.no_such_login']);
  });
});

describe('a provider that says no, or misbehaves', () => {
  it('tells a refusal from a failure, and puts it on record', async () => {
    const visitor = await visitorOf(agentId);
    expect(refusalOf(await provider.logIn(visitor))).toEqual(['login_failed', 'oauth.refused']);
    expect((await sessionOf(visitor)).oauth).toBe('refused');
    await eventually(async () =>
      expect((await admin.call('GET', `/v1/audit/entries?subject=${visitor.id}`)).text).toContain(
        'wakil.session.login_failed',
      ),
    );
  });

  const withClaims = (claims: object) => (context) => {
    const [head, payload, signature] = context.body.id_token.split('.');
    const changed = { ...JSON.parse(Buffer.from(payload, 'base64url').toString()), ...claims };
    context.body.id_token = [
      head,
      Buffer.from(JSON.stringify(changed)).toString('base64url'),
      signature,
    ].join('.');
  };
  it.each([
    ['/token', 'it answered 503', (context) => (context.status = 503)],
    ['/token', 'it answered 307', (context) => Object.assign(context, { status: 307 }).redirect(api.origin)],
    ['/token', 'UND_ERR_SOCKET', (context) => context.socket.destroy()],
    ['/token', 'breaks the protocol', (context) => (context.body = '<html>')],
    ['/token', '"nonce"', withClaims({ nonce: 'other' })],
    ['/token', '"aud"', withClaims({ aud: 'other' })],
    ['/me', 'another person', (context) => (context.body = { sub: 'budi' })],
  ])('logs nobody in, and says why: %s, %s', async (path, why, tamper) => {
    const visitor = await visitorOf(agentId);
    provider.tamper = (context) => context.path === path && tamper(context);
    const { body } = await provider.logIn(visitor, 'ana');
    expect(body).toMatchObject({ code: 'upstream_failed', detail: expect.stringContaining(why) });
    expect(await sessionOf(visitor)).toMatchObject({ loggedIn: false, oauth: 'failed' });
  });

  it('says which setting to check', async () => {
    const secret = await storeSecret('not-the-client-secret');
    const visitor = await visitorOf(await provider.publish({ context: { oauth: { secret } } }));
    expect((await provider.logIn(visitor, 'ana')).body.detail).toContain('clientId, secret and clientAuth');
    const issuer = `${provider.issuer}/realms/other`;
    const lost = await visitorOf(await provider.publish({ context: { oauth: { issuer } } }));
    const { body } = await lost.call('POST', `/v1/sessions/${lost.id}/oauth`, {});
    expect(body.detail).toContain('404; check context.oauth.issuer');
  });

  it("calls only allowed hosts, and sends the secret only to the secret's", async () => {
    const secret = await storeSecret('for-another-host', ['id.bank.example']);
    const visitor = await visitorOf(await provider.publish({ context: { oauth: { secret } } }));
    expect((await provider.logIn(visitor, 'ana')).body.reason.params.cause.code).toBe('secret.not_for_host');

    const other = await visitorOf(await provider.publish());
    provider.tamper = ({ path, body }) =>
      path.includes('well-known') &&
      (body.userinfo_endpoint = body.userinfo_endpoint.replace('127.0.0.1', 'localhost'));
    expect((await provider.logIn(other, 'ana')).body.reason.params.cause.code).toBe('host.not_allowed');
  });
});

describe('staying logged in', () => {
  it('refreshes ahead of time and after a 401, once for all, with each rotated token', async () => {
    provider.tamper = ({ oidc, body }) => oidc?.params?.code && (body.expires_in = 1);
    const grants = provider.grants.length + 1;
    const visitor = await loggedIn();
    await eventually(() => expect(provider.grants).toHaveLength(grants + 1));
    expect((await runMe(visitor)).status).toBe('completed');

    await provider.end(provider.grants.at(-1).access_token);
    const runs = await Promise.all([runMe(visitor), runMe(visitor), runMe(visitor)]);
    expect(runs.map(({ status }) => status)).toEqual(['completed', 'completed', 'completed']);
    expect(provider.grants).toHaveLength(grants + 2);
  });

  it('waits for a new login when the grant has ended, and goes on only for the same account', async () => {
    const visitor = await loggedIn();
    const endGrant = async () => {
      const { access_token, refresh_token } = provider.grants.at(-1);
      await Promise.all([access_token, refresh_token].map(provider.end));
      return runMe(visitor);
    };
    const statusIs = ({ id }, status: string) =>
      eventually(async () => expect((await admin.ok('GET', `/v1/runs/${id}`)).status).toBe(status));
    const first = await endGrant();
    expect(first).toMatchObject({ waitingFor: 'login', error: { code: 'session_expired' } });
    await provider.logIn(visitor, 'ana');
    await statusIs(first, 'completed');
    const second = await endGrant();
    await provider.logIn(visitor, 'budi');
    await statusIs(second, 'cancelled');
  });

  it('keeps the login through an outage or a wrong client secret, and gives its tokens to no other provider', async () => {
    const id = await provider.publish();
    const visitor = await loggedIn('ana', id);
    await provider.end(provider.grants.at(-1).access_token);
    provider.tamper = (context) => (context.status = 503);
    expect((await runMe(visitor, id)).error).toMatchObject({ code: 'refresh_failed' });
    expect((await sessionOf(visitor)).loggedIn).toBe(true);

    provider.tamper = undefined;
    const secret = await storeSecret('not-the-client-secret');
    await republish(id, ({ context }) => Object.assign(context.oauth, { secret }));
    expect((await runMe(visitor, id)).error.message).toContain('invalid_client');
    expect((await sessionOf(visitor)).loggedIn).toBe(true);

    const elsewhere = { authorizationUrl: `${api.origin}/new/auth`, tokenUrl: `${api.origin}/new/token` };
    await republish(id, ({ context }) => Object.assign(context.oauth, elsewhere));
    expect((await runMe(visitor, id)).waitingFor).toBe('login');
    expect(api.requests('/new')).toEqual([]);
  });
});

it('names each fault of the setting at publishing', async () => {
  const faultsOf = async (context: object) => {
    const id = unique('agent');
    await admin.ok('PUT', `/v1/agents/${id}`, { name: id, allowedHosts: ['id.bank.example'], context });
    return faultPaths(await admin.call('POST', `/v1/agents/${id}/publish`)).map((path) => path.slice(8));
  };
  const oauth = {
    issuer: 'https://other.example',
    clientId: 'wakil',
    secret: 'MISSING',
    params: { redirect_uri: APP },
    claims: { token: '$.sub', name: '$[' },
    redirectUrls: ['/back'],
  };
  expect(await faultsOf({ oauth, mode: 'persistent', visible: ['token'] })).toEqual([
    ...['issuer', 'redirectUrls[0]', 'secret', 'params.redirect_uri', 'claims.token', 'claims.name'].map(
      (path) => `oauth.${path}`,
    ),
    'mode',
    'visible',
  ]);
  expect(await faultsOf({ oauth: { clientId: 'wakil', tokenUrl: 'http://id.bank.example/token' } })).toEqual([
    'oauth',
    'oauth.userinfoUrl',
    'oauth.tokenUrl',
  ]);
});
