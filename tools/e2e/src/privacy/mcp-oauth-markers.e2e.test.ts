import { hashToken } from '@wakil/sealing';
import { Client, eventually, publish } from '../harness/clients/client';
import { connect } from '../harness/clients/mcp';
import { consentPageOf, oauthApp } from '../harness/clients/mcp-oauth';
import { tableContents, useOwnServer } from '../harness/setup/own-server';
import { useUpstream } from '../harness/stand-ins/upstream';

const [PASSWORD, COOKIE] = ['zqmarkerzq-password', 'zqmarkerzq-cookie'];
const api = useUpstream();
const wakil = useOwnServer({ WAKIL_PRIVATE_ORIGINS: api.origin, WAKIL_LOG_REQUESTS: 'true' });
const { E2E_ADMIN_KEY } = process.env;
const secrets = [PASSWORD, COOKIE];
const apps: ReturnType<typeof oauthApp>[] = [];

it('keeps no code, token, password or cookie of a grant in a log line, an event or a table', async () => {
  const [admin, nobody] = [new Client(E2E_ADMIN_KEY, wakil.url), new Client(undefined, wakil.url)];
  const loginUrl = api.on(
    '/login',
    (_, response) => void response.setHeader('set-cookie', `sid=${COOKIE}`).end('{}'),
  );
  const args = [
    { name: 'user', type: 'string' },
    { name: 'pass', type: 'string', sensitive: true },
  ];
  const echo = { url: api.on('/echo', ({ headers }) => ({ seen: JSON.stringify(headers) })) };
  const actions = [
    { id: 'log_in', type: 'http', name: 'Log in', args, request: { method: 'POST', url: loginUrl } },
    { id: 'echo', type: 'http', name: 'Echo', private: true, request: echo },
  ];
  await publish(
    { context: { loginAction: 'log_in', cookies: true }, actions, mcp: { oauth: true } },
    'shop',
    admin,
  );

  for (const user of ['ana', 'budi']) {
    const app = oauthApp('shop', { wakil: nobody });
    const pageUrl = await app.begin();
    await fetch(pageUrl);
    const returnUrl = await consentPageOf(pageUrl).allowAndLogIn({ user, pass: PASSWORD });
    await app.finish(returnUrl);
    const first = app.kept.tokens;
    app.kept.tokens = (await app.refresh()).body;
    const tokens = [first, app.kept.tokens].flatMap((each) => [
      each.access_token,
      ...each.refresh_token.split('.'),
    ]);
    secrets.push(new URL(returnUrl).searchParams.get('code')!, app.kept.verifier, ...tokens);
    const { whole } = await (
      await connect('shop', new Client(app.kept.tokens.access_token, wakil.url))
    ).call('echo');
    expect(whole).toContain('cookie');
    expect(secrets.filter((secret) => whole.includes(secret))).toEqual([]);
    apps.push(app);
  }
  expect(api.requests('/echo').map(({ headers }) => [headers.cookie, headers.authorization])).toEqual(
    Array(2).fill([`sid=${COOKIE}`, undefined]),
  );

  await wakil.stop();
  const stored = await wakil.inDatabase(async (rowsOf) => {
    const contents = await tableContents(rowsOf);
    // For the next test.
    for (const [index, column] of ['access_ends_at', 'ends_at'].entries())
      await rowsOf(`UPDATE session.grants SET ${column} = now() WHERE access_hash = $1`, [
        hashToken(apps[index].kept.tokens.access_token),
      ]);
    return Object.values(contents).join();
  });
  const everything = wakil.output() + stored;
  // The search does see the requests, the events and the grants.
  for (const seen of [
    '/oauth/:agentId/token',
    'wakil.session.granted',
    hashToken(apps[0].kept.tokens.access_token),
  ])
    expect(everything).toContain(seen);
  expect(secrets.filter((secret) => everything.includes(secret))).toEqual([]);
});

it('refreshes an expired access token after a restart, and revokes the session of a grant that has lapsed', async () => {
  await wakil.start(new URL(wakil.url).port);
  const [expired, lapsed] = apps;
  expect((await expired.ping()).status).toBe(401);
  expect((await expired.ping((await expired.refresh()).body.access_token)).status).toBe(200);
  const admin = new Client(E2E_ADMIN_KEY, wakil.url);
  await eventually(async () => expect((await admin.ok('GET', '/v1/sessions')).items).toHaveLength(1));
  expect((await lapsed.refresh()).body.error).toBe('invalid_grant');
});
