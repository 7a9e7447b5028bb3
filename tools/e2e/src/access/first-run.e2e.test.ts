import { startStandalone } from '@wakil/cluster';
import { exportJWK, generateKeyPair, SignJWT } from 'jose';
import { createHash } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Client, eventually } from '../harness/clients/client';
import { useUpstream } from '../harness/stand-ins/upstream';

const provider = useUpstream();
const dataDir = mkdtempSync(join(tmpdir(), 'wakil-'));
const ana = { email: 'ana@example.com', name: 'Ana', password: 'correct horse battery' };
let wakil, nobody: Client, admin: Client;

beforeAll(async () => {
  const env = {
    WAKIL_DATA_DIR: dataDir,
    WAKIL_PORT: '0',
    WAKIL_PRIVATE_ORIGINS: provider.origin,
    WAKIL_PUBLIC_URL: 'https://wakil.example',
    WAKIL_OIDC_ISSUER: provider.origin,
    WAKIL_OIDC_CLIENT_ID: 'wakil',
    WAKIL_OIDC_CLIENT_SECRET: 'client-secret',
    WAKIL_SIGN_IN_MS: '2000',
  };
  wakil = await startStandalone({ env });
  nobody = new Client(undefined, wakil.url);
  admin = new Client(/Admin key.*: (\S+)/.exec(wakil.output())![1], wakil.url);
});
afterAll(async () => {
  await wakil.stop();
  rmSync(dataDir, { recursive: true });
});

it('prints a link that makes one admin, whose sign-in expires and who cannot be the last to go', async () => {
  const code = /https:\/\/wakil\.example\/studio\/first-run#(\S+)/.exec(wakil.output())![1];
  const use = (code: string, email = ana.email) =>
    nobody.call('POST', '/v1/staff/first-run', { ...ana, email, code });
  expect([(await use('')).status, (await use(code.slice(0, -9))).status]).toEqual([401, 401]);
  const { token, account } = (await use(code)).body;
  expect([account.role, (await use(code, 'other@example.com')).status]).toEqual(['admin', 409]);
  expect((await admin.call('DELETE', `/v1/staff/${account.id}`)).status).toBe(409);
  await eventually(async () =>
    expect((await new Client(token, wakil.url).call('GET', '/v1/staff/me')).text).toContain('expired'),
  );
});

it('signs in by OIDC only the verified owner of an account', async () => {
  const { publicKey, privateKey } = await generateKeyPair('RS256');
  const jwk = await exportJWK(publicKey);
  let takesBasic = false;
  async function signIn(claims: object, state?: string) {
    provider.on('/.well-known/openid-configuration', () => ({
      issuer: provider.origin,
      authorization_endpoint: `${provider.origin}/authorize`,
      token_endpoint: `${provider.origin}/token`,
      jwks_uri: provider.on('/jwks', () => ({ keys: [jwk] })),
    }));
    const { url, pending } = await nobody.ok('POST', '/v1/staff/sign-in/oidc');
    const asked = new URL(url).searchParams;
    const idToken = await new SignJWT({
      sub: 'b1',
      email: 'Budi@example.com',
      email_verified: true,
      aud: 'wakil',
      nonce: asked.get('nonce'),
      ...claims,
    })
      .setProtectedHeader({ alg: 'RS256' })
      .setIssuer(provider.origin)
      .setIssuedAt()
      .setExpirationTime('5m')
      .sign(privateKey);
    provider.on('/token', ({ body, headers }, response) => {
      const inBody = new URLSearchParams(body).get('client_secret');
      const inHeader = headers.authorization && decodeURIComponent(atob(headers.authorization.slice(6)));
      if (takesBasic ? inHeader !== 'wakil:client-secret' : inBody !== 'client-secret')
        return response
          .writeHead(401, { 'content-type': 'application/json' })
          .end('{"error":"invalid_client"}');
      const challenge = createHash('sha256')
        .update(new URLSearchParams(body).get('code_verifier')!)
        .digest('base64url');
      return challenge === asked.get('code_challenge')
        ? { access_token: 'a', token_type: 'Bearer', id_token: idToken }
        : {};
    });
    return nobody.call('POST', '/v1/staff/sign-in/oidc/finish', {
      pending,
      query: `?code=c&state=${state ?? asked.get('state')}`,
    });
  }
  expect((await signIn({})).body.detail).toContain('no account');
  await admin.ok('POST', '/v1/staff', { email: 'budi@example.com', name: 'Budi', role: 'builder' });
  expect((await signIn({})).body.account).toMatchObject({
    name: 'Budi',
    role: 'builder',
    hasPassword: false,
  });
  for (const claims of [
    { email_verified: false },
    { email_verified: undefined },
    { sub: 'b2' },
    { nonce: 'x' },
    { aud: 'other' },
  ])
    expect([claims, (await signIn(claims)).status]).toEqual([claims, 401]);
  expect((await signIn({}, 'another')).status).toBe(401);

  takesBasic = true;
  expect((await signIn({ email_verified: undefined })).body.detail).toContain('WAKIL_OIDC_TRUST_EMAIL');
  expect((await signIn({ email_verified: undefined, xms_edov: true })).body.account.name).toBe('Budi');
});
