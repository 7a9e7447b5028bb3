import { CompactSign, exportJWK, generateKeyPair, SignJWT, UnsecuredJWT } from 'jose';
import { publish, storeSecret, visitorOf } from '../harness/clients/client';
import { useUpstream } from '../harness/stand-ins/upstream';

const api = useUpstream();
const SECRET = 'a shared secret that is long enough to be safe';
const hmac = new TextEncoder().encode(SECRET);
const url = `${api.on('/users/*', ({ path }) => ({ path }))}<user_id>`;
const actions = ['GET', 'POST'].map((method) => ({
  id: method.toLowerCase(),
  type: 'http',
  name: method,
  private: true,
  request: { method, url },
}));
const claims = { user_id: '$.sub' };
const soon = () => Math.floor(Date.now() / 1000) + 600;
const sign = (payload: object, key: any = hmac, header: any = { alg: 'HS256' }) =>
  new SignJWT({ sub: 'a', exp: soon(), aud: 'chat', iss: 'site', ...payload })
    .setProtectedHeader(header)
    .sign(key);

async function pageOf(agentId: string) {
  const visitor = await visitorOf(agentId);
  return {
    visitor,
    identify: async (jwt: string | Promise<string>) =>
      (await visitor.call('POST', `/v1/sessions/${visitor.id}/identify`, { jwt: await jwt })).body,
    run: (actionId: string) => visitor.ok('POST', '/v1/runs', { agentId, actionId }),
  };
}

describe('a JWT signed with a secret', () => {
  let agentId;
  beforeAll(async () => {
    agentId = await publish({
      context: { identity: { secret: await storeSecret(SECRET), audience: 'chat', issuer: 'site', claims } },
      actions,
    });
  });

  it('logs its subject in, with every digit of a claim', async () => {
    const { identify, run } = await pageOf(agentId);
    const payload = new TextEncoder().encode(
      `{"sub":9123456789012345677,"exp":${soon()},"aud":"chat","iss":"site"}`,
    );
    expect(await identify(new CompactSign(payload).setProtectedHeader({ alg: 'HS256' }).sign(hmac))).toEqual({
      loggedIn: true,
    });
    expect((await run('get')).result).toEqual({ path: '/users/9123456789012345677' });
  });

  it.each([
    ['no expiry', () => sign({ exp: undefined })],
    ['an expiry just past', () => sign({ exp: Date.now() / 1000 - 2 })],
    ['a start in ten minutes', () => sign({ nbf: Date.now() / 1000 + 600 })],
    ['no subject', () => sign({ sub: '' })],
    ['another audience', () => sign({ aud: 'other' })],
    ['another issuer', () => sign({ iss: 'other' })],
    ['another key', () => sign({}, new TextEncoder().encode(SECRET.toUpperCase()))],
    ['no signature', () => new UnsecuredJWT({ sub: 'a', exp: soon(), aud: 'chat', iss: 'site' }).encode()],
    ['no shape', () => 'nonsense'],
  ])('is refused with %s', async (_, jwt) => {
    const { identify, run } = await pageOf(agentId);
    expect([(await identify(jwt())).code, (await run('get')).waitingFor]).toEqual(['login_failed', 'login']);
  });

  it('is taken from a site whose clock is a little ahead', async () => {
    const { identify } = await pageOf(agentId);
    expect(await identify(sign({ nbf: Date.now() / 1000 + 30 }))).toEqual({ loggedIn: true });
  });

  it("keeps the same subject's runs, and starts another subject clean", async () => {
    const { identify, run, visitor } = await pageOf(agentId);
    await identify(sign({ sub: 'first' }));
    const [read, kept, dropped] = [await run('get'), await run('post'), await run('post')];
    await identify(sign({ sub: 'first' }));
    expect((await visitor.ok('POST', `/v1/runs/${kept.id}/confirm`)).status).toBe('completed');

    await identify(sign({ sub: 'second' }));
    expect((await visitor.call('GET', `/v1/runs/${read.id}`)).status).toBe(404);
    expect((await visitor.ok('POST', `/v1/runs/${dropped.id}/confirm`)).status).toBe('cancelled');
    expect((await run('get')).result).toEqual({ path: '/users/second' });
  });
});

describe('a JWT checked against a JWKS URL', () => {
  it("passes with the site's key alone, and an outage is not a failed login", async () => {
    const [site, other] = [await generateKeyPair('ES256'), await generateKeyPair('ES256')];
    const jwksUrl = api.on('/keys', (_, response) => response.writeHead(500).end());
    const { identify } = await pageOf(
      await publish({ context: { identity: { jwksUrl, audience: 'chat', claims } }, actions }),
    );
    const header = { alg: 'ES256', kid: 'one' };
    expect((await identify(sign({}, site.privateKey, header))).code).toBe('upstream_failed');

    const keys = [
      { ...(await exportJWK(site.publicKey)), kid: 'one' },
      { kty: 'oct', kid: 'two', k: Buffer.from(hmac).toString('base64url') },
    ];
    api.on('/keys', () => ({ keys }));
    expect((await identify(sign({}, other.privateKey, header))).code).toBe('login_failed');
    expect((await identify(sign({}, hmac, { alg: 'HS256', kid: 'two' }))).code).toBe('login_failed');
    expect(await identify(sign({}, site.privateKey, header))).toEqual({ loggedIn: true });
  });
});
