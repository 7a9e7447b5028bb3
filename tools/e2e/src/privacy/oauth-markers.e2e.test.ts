import { chatOf, flow, tell } from '../harness/clients/chat';
import { visitorOf } from '../harness/clients/client';
import { tableContents, useOwnServer } from '../harness/setup/own-server';
import { useOAuthProvider } from '../harness/stand-ins/oauth-provider';
import { useUpstream } from '../harness/stand-ins/upstream';

const api = useUpstream();
const provider = useOAuthProvider(api);
const leaks = (text: string | Buffer) => [...provider.credentials].filter((value) => text.includes(value));

const wakil = useOwnServer({
  WAKIL_PRIVATE_ORIGINS: `${api.origin},${provider.issuer}`,
  WAKIL_LOG_REQUESTS: 'true',
});
const { Recorded, replies } = wakil;
const { E2E_ADMIN_KEY } = process.env;

/** Has the provider fail at one path, and repeat every credential while it does. */
function echoAt(path: string, status: number, asJson = true) {
  provider.tamper = (context) => {
    const all = [...provider.credentials].reverse().join(' ');
    if (context.path === path)
      Object.assign(context, { status, body: asJson ? { error: all, error_description: all } : all });
  };
}

it('gives no code, verifier, client secret or token to any reply', async () => {
  const [admin, nobody] = [new Recorded(E2E_ADMIN_KEY, wakil.url), new Recorded(undefined, wakil.url)];
  const nodes = [
    { id: 'q', type: 'action', action: 'me', next: 'said' },
    tell('said', '{{q.result.seen}}', { next: undefined }),
  ];
  const agentId = await provider.publish(
    { actions: [{ ...provider.me, direct: true }], ...flow(...nodes) },
    admin,
  );
  const { id, token } = await visitorOf(agentId, admin);
  const visitor = Object.assign(new Recorded(token, wakil.url), { id });
  const logIn = async () => (await provider.logIn(visitor, 'ana', nobody)).status;
  const runAfter401 = async () => {
    await provider.end(provider.grants.at(-1).access_token);
    const run = await visitor.ok('POST', '/v1/runs', { agentId, actionId: 'me' });
    await admin.ok('GET', `/v1/audit/runs/${run.id}`);
    return run.error?.code ?? run.status;
  };

  for (const path of ['/token', '/me'])
    for (const [status, asJson] of [
      [400, true],
      [200, false],
    ] as const) {
      echoAt(path, status, asJson);
      expect(await logIn()).toBe(502);
    }
  provider.tamper = undefined;
  const { url, ticket } = await visitor.ok('POST', `/v1/sessions/${id}/oauth`, {});
  const returned = await provider.visit(url, 'ana');
  await nobody.ok('GET', returned.slice(wakil.url.length));
  await nobody.ok('POST', '/v1/sessions/oauth/finish', { ticket, url: returned });
  expect((await chatOf(visitor, agentId).start()).texts).toEqual(['Bearer ***']);
  expect(await runAfter401()).toBe('completed');
  echoAt('/token', 429);
  expect(await runAfter401()).toBe('refresh_failed');
  echoAt('/token/revocation', 400);
  await visitor.ok('POST', `/v1/sessions/${id}/logout`);

  // It ends with a login in place, and another under way.
  expect(await logIn()).toBe(200);
  await visitor.ok('POST', `/v1/sessions/${id}/oauth`, {});
  for (const path of [`sessions/${id}`, 'sessions', 'secrets', 'audit/export'])
    await admin.ok('GET', `/v1/${path}`);
  expect(provider.credentials.size).toBeGreaterThan(30);
  expect(replies.flatMap(leaks)).toEqual([]);
});

it('keeps them in no log line, file, table or event', async () => {
  await wakil.stop();
  expect(wakil.output()).toMatch(/oauth\/callback[^]*did not revoke a token/);
  expect(leaks(wakil.output())).toEqual([]);
  expect(wakil.filesWith(leaks)).toEqual([]);

  const contents = Object.values(await wakil.inDatabase(tableContents)).join();
  // The search does see the API's echo, and each step of the login.
  for (const text of ['Bearer ***', 'session.login_failed', 'session.logged_in', 'session.refreshed'])
    expect(contents).toContain(text);
  expect(leaks(contents)).toEqual([]);
});
