import { UnauthorizedError } from '@modelcontextprotocol/client';
import { admin, Client, eventually, nobody, publish } from '../harness/clients/client';
import { connect } from '../harness/clients/mcp';
import { consentPageOf, oauthApp } from '../harness/clients/mcp-oauth';
import { useBank } from '../harness/stand-ins/bank';

const bank = useBank();
const { api } = bank;
const mcp = { oauth: true };
const pass = 'marker-password';
let agentId: string;
let publicId: string;

beforeAll(async () => {
  const look = { id: 'look', type: 'http', name: 'Look', request: { url: api.on('/look', () => ({})) } };
  [agentId, publicId] = await Promise.all([
    publish({ ...bank.agent(), mcp }),
    publish({ actions: [look], mcp: { oauth: true, clientHosts: ['app.example', '127.0.0.1'] } }),
  ]);
});

/** A customer who has allowed a new app, which has yet to use its code. */
async function allowed(id = agentId) {
  const customer = await bank.customer(id);
  const app = oauthApp(id);
  const returnUrl = await consentPageOf(await app.begin()).allowAndLogIn({ user: customer.user, pass });
  return { ...customer, app, returnUrl };
}

async function connected(id = agentId) {
  const all = await allowed(id);
  await all.app.finish(all.returnUrl);
  const { items } = await admin.ok('GET', `/v1/sessions?agentId=${id}`);
  return { ...all, sessionId: items.find(({ loggedIn }) => loggedIn).id };
}

describe("the official SDK's client", () => {
  it('finds its way from a 401 to a private tool, and refreshes its token by itself', async () => {
    const { user, sent } = await bank.customer(agentId);
    const app = oauthApp(agentId);
    const authProvider = app.provider;
    await expect(connect(agentId, nobody, { era: '2025', authProvider })).rejects.toThrow(UnauthorizedError);
    const page = consentPageOf(app.kept.pageUrl);
    const back = `https://app.example/back?tenant=1&state=a+b%26c&iss=${encodeURIComponent(`${nobody.url}/oauth/${agentId}`)}`;
    expect((await page.describe()).client).toEqual({
      name: 'Test app',
      returnsTo: 'app.example',
      isLocal: false,
      denyUrl: `${back}&error=access_denied`,
    });
    const returnUrl = await page.allowAndLogIn({ user, pass });
    expect(returnUrl).toContain(`${back}&code=`);
    await app.finish(returnUrl);

    const client = await connect(agentId, nobody, { era: '2025', authProvider });
    const first = { ...app.kept.tokens };
    app.kept.tokens.access_token = 'wka_expired';
    expect((await client.call('balance')).text).toContain(`/users/${user}/balance`);
    expect(app.kept.tokens.refresh_token).not.toBe(first.refresh_token);
    expect((await app.ping(first.access_token)).status).toBe(401);

    // The consent is no yes to a write.
    expect(await client.call('transfer')).toMatchObject({ isError: true, run: { status: 'cancelled' } });
    expect(sent('transfer')).toEqual([]);
    await eventually(async () => {
      const log = await admin.ok('GET', `/v1/audit/entries?agentId=${agentId}&type=wakil.session.granted`);
      expect(log.items).toMatchObject([{ data: { client: 'app.example' } }]);
    });
  });

  it('confirms by elicitation, even if its token is refreshed while the person decides', async () => {
    const { app, sent } = await connected();
    function person() {
      app.kept.tokens.access_token = 'wka_expired';
      return { action: 'accept', content: { confirm: true } };
    }
    const client = await connect(agentId, nobody, {
      authProvider: app.provider,
      elicitation: { form: {} },
      person,
    });
    expect((await client.call('transfer')).run.status).toBe('completed');
    expect(sent('transfer')).toHaveLength(1);
  });

  it('connects by its metadata document, and with no login where the agent has none', async () => {
    const clientId = api.on('/client.json', () => ({
      client_id: clientId,
      client_name: 'Published\n\u202eapp',
      redirect_uris: ['http://127.0.0.1/back'],
      token_endpoint_auth_method: 'private_key_jwt',
      token_endpoint_auth_methods_supported: ['none', 'private_key_jwt'],
    }));
    const options = { clientId, redirectUrl: 'http://127.0.0.1:4711/back' };
    const app = oauthApp(publicId, options);
    const page = consentPageOf(await app.begin());
    expect((await page.describe()).client).toMatchObject({
      name: 'Published app',
      publisher: '127.0.0.1',
      isLocal: true,
    });
    await app.finish((await page.allow()).body.returnUrl);
    const client = await connect(publicId, nobody, { authProvider: app.provider });
    expect((await client.call('look')).isError).toBe(false);

    // This agent does not list the private host.
    const fetches = api.requests('/client.json').length;
    expect((await consentPageOf(await oauthApp(agentId, options).begin()).describe()).fault).toMatch(
      /public HTTPS/,
    );
    expect(api.requests('/client.json')).toHaveLength(fetches);
  });
});

describe('an authorization request', () => {
  it('is refused on the page unless all of it is sound', async () => {
    const pageUrl = await oauthApp(publicId).begin();
    const document = (path: string, more: object) =>
      api.on(path, () => ({
        client_id: api.origin + path,
        redirect_uris: ['https://app.example/back?tenant=1'],
        ...more,
      }));
    const moved = api.on('/moved', (_, response) => response.writeHead(302, { location: '/target' }).end());
    const cases: [Record<string, string>, RegExp][] = [
      [{ redirect_uri: 'https://app.example/back?tenant=2' }, /not one of the client's/],
      [{ redirect_uri: 'https://app.example:8443/back?tenant=1' }, /not one of the client's/],
      [{ redirect_uri: 'https://other.example/back' }, /clientHosts/],
      [{ redirect_uri: 'javascript:alert(1)' }, /must be HTTPS/],
      [{ code_challenge: '' }, /code_challenge/],
      [{ code_challenge_method: 'plain' }, /S256/],
      [{ response_type: 'token' }, /response_type/],
      [{ resource: `${nobody.url}/mcp/${agentId}` }, /resource must be/],
      [{ client_id: 'client_x' }, /client_id is neither/],
      [
        { client_id: document('/other', { client_id: 'https://app.example/client.json' }) },
        /another client_id/,
      ],
      [{ client_id: document('/signs', { token_endpoint_auth_method: 'private_key_jwt' }) }, /"none"/],
      [{ client_id: document('/large', { pad: 'x'.repeat(20_000) }) }, /at most 16384 bytes/],
      [{ client_id: moved }, /must answer 200/],
    ];
    for (const [changes, fault] of cases) {
      const page = consentPageOf(pageUrl, changes);
      expect([changes, (await page.describe()).fault, (await page.allow()).status]).toEqual([
        changes,
        expect.stringMatching(fault),
        400,
      ]);
    }
    expect(api.requests('/target')).toEqual([]);
  });

  it('can name only a redirect URI that is safe to register', async () => {
    const register = async (...redirect_uris: string[]) =>
      (await nobody.call('POST', `/oauth/${agentId}/register`, { redirect_uris, logo_uri: 'x' })).body;
    const unsafe = [
      'http://app.example/',
      'http://localhost.app.example/',
      'https://a@app.example/',
      'https://app.example/#a',
    ];
    expect((await register(...unsafe)).error).toBe('invalid_redirect_uri');
    expect((await register(...unsafe, 'http://[::1]:1/')).redirect_uris).toEqual(['http://[::1]:1/']);
    expect((await register()).error).toBe('invalid_client_metadata');
  });

  it("gives a code only after the login's last step, once, and only for its own ticket", async () => {
    const check = bank.action('check', 'POST', '/check', { args: [{ name: 'code', type: 'string' }] });
    api.on('/check', ({ body }, response) => (body.includes('123456') ? {} : response.writeHead(401).end()));
    const id = await publish({ ...bank.agent({ secondStep: { action: 'check' } }, check), mcp });
    const { user } = await bank.customer(id);
    const page = consentPageOf(await oauthApp(id).begin());
    const { ticket, ...step } = (await page.allow()).body;
    expect(step).toEqual({ loginForm: [expect.objectContaining({ name: 'user' }), expect.anything()] });
    const send = async (form: string, args: object, given = ticket) =>
      (await page.post('login', { ticket: given, form, args })).body;
    expect((await send('login', { user, pass: 'wrong' })).code).toBe('login_failed');
    expect(await send('login', { user, pass })).toEqual({
      secondStep: [expect.objectContaining({ name: 'code' })],
    });
    expect((await send('verify', { code: '123456' }, (await page.allow()).body.ticket)).code).toBe(
      'conflict',
    );
    expect((await send('verify', { code: '123456' }, 'made up')).code).toBe('not_found');
    expect((await send('verify', { code: '123456' })).returnUrl).toContain('code=');
    expect((await send('login', { user, pass })).code).toBe('not_found');
  });
});

describe('a grant', () => {
  it('gives its code to nobody but its client, and ends if that is used twice', async () => {
    const { app, returnUrl } = await allowed();
    const wrong = [
      { code_verifier: 'x'.repeat(43) },
      { code_verifier: '' },
      { client_id: 'client_other' },
      { redirect_uri: 'https://app.example/other' },
      { resource: `${nobody.url}/mcp/${publicId}` },
      { grant_type: 'password' },
    ];
    const errors = await Promise.all(
      wrong.map(async (changes) => (await app.redeem(returnUrl, changes)).body.error),
    );
    expect(errors).toEqual([...Array(4).fill('invalid_grant'), 'invalid_target', 'unsupported_grant_type']);
    const replies = await Promise.all([app.redeem(returnUrl), app.redeem(returnUrl)]);
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 400]);
    const { body, headers } = replies.find(({ status }) => status === 200)!;
    expect(headers.get('cache-control')).toBe('no-store');
    expect((await app.ping(body.access_token)).status).toBe(401);
  });

  it("has tokens for its agent's MCP endpoint alone", async () => {
    const { app, sessionId } = await connected();
    const { access_token: access, refresh_token: refresh } = app.kept.tokens;
    const holder = new Client(access);
    const replies = [
      await holder.call('POST', '/v1/runs', { agentId, actionId: 'balance' }),
      await holder.call('GET', `/v1/sessions/${sessionId}`),
      await holder.call('POST', `/v1/conversations/${agentId}`, { threadId: 'a' }),
      await app.ping(access, publicId),
      await app.ping(refresh),
    ];
    expect(replies.map(({ status }) => status)).toEqual(Array(5).fill(401));
    const fields = {
      grant_type: 'refresh_token',
      client_id: app.kept.client.client_id,
      refresh_token: refresh,
    };
    expect((await oauthApp(publicId).post('token', fields)).body.error).toBe('invalid_grant');
    expect((await app.ping()).status).toBe(200);
  });

  it.each<[string, (all: Awaited<ReturnType<typeof connected>>) => Promise<unknown>]>([
    ['a logout', ({ sessionId }) => admin.ok('POST', `/v1/sessions/${sessionId}/logout`)],
    ['a revoked session', ({ sessionId }) => admin.ok('DELETE', `/v1/sessions/${sessionId}`)],
    ['an erasure', ({ user }) => admin.ok('POST', '/v1/sessions/erasures', { agentId, account: user })],
    ['a revoked token', ({ app }) => app.post('revoke', { token: app.kept.tokens.refresh_token })],
    [
      "somebody else's login",
      async ({ sessionId }) => {
        const { user } = await bank.customer(agentId);
        await admin.ok('POST', `/v1/sessions/${sessionId}/login`, { args: { user, pass } });
      },
    ],
    [
      'a refresh token that is used twice',
      async ({ app }) => {
        const { body: next } = await app.refresh();
        expect((await app.refresh()).body.error).toBe('invalid_grant');
        app.kept.tokens = next;
      },
    ],
    [
      'the death of its login at the API',
      async ({ app, account }) => {
        account.access = account.refresh = undefined;
        const client = await connect(agentId, nobody, { authProvider: app.provider });
        expect((await client.call('balance')).text).toContain('must connect this client again');
      },
    ],
  ])('ends with %s', async (_, end) => {
    const all = await connected();
    await end(all);
    const { status, headers } = await all.app.ping();
    expect([status, headers.get('www-authenticate')]).toEqual([
      401,
      `Bearer error="invalid_token", resource_metadata="${nobody.url}/.well-known/oauth-protected-resource/mcp/${agentId}"`,
    ]);
    expect((await all.app.refresh()).body.error).toBe('invalid_grant');
  });

  it('does not work while OAuth is off, nor for a new agent of the same id', async () => {
    const id = await publish({ ...bank.agent(), mcp });
    const { app } = await connected(id);
    await publish(bank.agent(), id);
    const { status, headers } = await app.ping();
    expect([status, headers.get('www-authenticate')]).toEqual([401, 'Bearer']);
    for (const path of [`/.well-known/oauth-protected-resource/mcp/${id}`, `/oauth/${id}/authorize`])
      expect((await nobody.call('GET', path)).status).toBe(404);
    await admin.ok('DELETE', `/v1/agents/${id}`);
    await publish({ ...bank.agent(), mcp }, id);
    expect([(await app.ping()).status, (await app.refresh()).body.error]).toEqual([401, 'invalid_grant']);
  });
});
