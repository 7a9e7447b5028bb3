import {
  admin,
  Client,
  eventually,
  faultPaths,
  keyFor,
  nobody,
  publish,
  visitorOf,
} from '../harness/clients/client';

const EVERYONE = ['nobody', 'visitor', 'runner', 'operator', 'auditor', 'builder'];

/** Who may call each route besides an admin. A route that is missing here fails the test. */
const OPEN_TO: [RegExp, string[]][] = [
  [/^GET \/(healthz|readyz|openapi\.json)$/, EVERYONE],
  [/ \/v1\/staff\/sign-in|^POST \/v1\/staff\/first-run$/, EVERYONE],
  [/ \/v1\/staff\/me/, ['runner', 'operator', 'auditor', 'builder']],
  [/^GET \/v1\/staff\/names$/, ['operator', 'auditor', 'builder']],
  [/ \/v1\/staff/, []],
  [/^GET \/($|studio)/, EVERYONE],
  [/^GET \/(widget\.js|v1\/sessions\/embeds)/, EVERYONE],
  [/ \/v1\/sessions\/oauth\/addresses/, ['builder']],
  [/ \/v1\/sessions\/oauth/, EVERYONE],
  [/^GET \/metrics$/, ['auditor']],
  [/^POST \/v1\/sessions$/, EVERYONE],
  [/^(GET|POST) \/v1\/sessions\/\{id\}/, ['visitor']],
  [/ \/(mcp|v1\/sessions)\/links/, EVERYONE],
  [/ \/(oauth|\.well-known)\//, EVERYONE],
  [/^GET \/v1\/channels\/undelivered$/, ['operator', 'auditor', 'builder']],
  [/ \/v1\/channels\/\{agentId\}\/undelivered/, ['operator']],
  [/ \/v1\/channels\/.*\/check$/, ['builder']],
  [/ \/v1\/channels/, EVERYONE],
  [/ \/mcp/, ['visitor', 'runner']],
  [/ \/v1\/sessions/, []],
  [/ \/v1\/conversations\/\{agentId\}(\/threads|$)/, ['visitor']],
  [
    / \/v1\/conversations\/\{agentId\}\/(preview|model|unanswered\/close|transcripts\/\{id\}\/test)/,
    ['builder'],
  ],
  [/\/transcripts\/\{id\}\/(visitor|take|messages|notes|resolve)$/, ['operator']],
  [/^GET \/v1\/conversations\/(inbox|\{agentId\}\/transcripts)/, ['operator', 'auditor', 'builder']],
  [/^GET \/v1\/conversations(\/agents)?$/, ['operator', 'auditor', 'builder']],
  [/ \/v1\/conversations/, ['auditor', 'builder']],
  [/^GET \/v1\/runs$/, ['operator']],
  [/ \/v1\/runs\/\{id\}\/(approve|reject)$/, ['operator', 'builder']],
  [/ \/v1\/runs\/\{id\}\/settle$/, ['runner', 'operator', 'builder']],
  [/^GET \/v1\/audit\/replay$/, ['builder']],
  [/ \/v1\/runs/, ['visitor', 'runner']],
  [/^POST \/v1\/knowledge\/search$/, ['runner', 'builder']],
  [/ \/v1\/(agents|secrets|knowledge)/, ['builder']],
  [/^GET \/v1\/audit\/runs/, ['auditor', 'builder']],
  [/^GET \/v1\/audit\/(entries|figures)$/, ['auditor', 'builder']],
  [/ \/v1\/audit\/(events|export|checkpoint|verify)$/, ['auditor']],
  [/^GET \/v1\/audit\/dead-letters$/, ['auditor']],
  [/ \/v1\/(keys|backup|webhooks|audit\/dead-letters)/, []],
];

describe('every route', () => {
  it('admits the callers that it is for, and no others', async () => {
    const callers = {
      nobody,
      visitor: await visitorOf(await publish({})),
      runner: await keyFor('runner'),
      operator: await keyFor('operator'),
      auditor: await keyFor('auditor'),
      builder: await keyFor('builder'),
    };
    const { paths } = await nobody.ok('GET', '/openapi.json');
    const routes = Object.entries<object>(paths).flatMap(([path, item]) =>
      Object.keys(item).map((method) => [method.toUpperCase(), path]),
    );
    expect(routes.length).toBeGreaterThan(25);
    for (const [method, path] of routes) {
      const call = (client: Client) =>
        client.call(
          method,
          path.replace(/\{\w+\}/g, 'x'),
          method === 'GET' ? undefined : path.endsWith('identify') ? { jwt: 'x' } : {},
        );
      const admitted: string[] = [];
      for (const [name, client] of Object.entries(callers)) {
        if ((await call(client)).status !== (name === 'nobody' ? 401 : 403)) admitted.push(name);
      }
      const route = `${method} ${path}`;
      expect([route, admitted]).toEqual([route, OPEN_TO.find(([pattern]) => pattern.test(route))?.[1]]);
      if (path.startsWith('/v1'))
        expect([route, (await call(new Client('wks_unknown'))).status]).toEqual([route, 401]);
      expect([route, [401, 403, 500].includes((await call(admin)).status)]).toEqual([route, false]);
    }
  }, 180_000);
});

describe('a key', () => {
  it('is shown once, and stops working when revoked', async () => {
    const auditor = await keyFor('auditor');
    expect((await admin.call('GET', '/v1/keys')).text).not.toContain(auditor.token);
    await admin.ok('DELETE', `/v1/keys/${auditor.id}`);
    await eventually(async () => expect((await auditor.call('GET', '/v1/audit/runs')).status).toBe(401));
  });
});

describe('a session with no key', () => {
  it('opens only for an embedded agent, from its origins, at a limited rate', async () => {
    const allowedOrigins = ['https://WWW.shop.example/'];
    const [embedded, hidden] = [
      await publish({ allowedOrigins, embed: { published: true } }),
      await publish({ allowedOrigins }),
    ];
    const open = async (agentId: string, origin?: string) =>
      (await nobody.call('POST', '/v1/sessions', { agentId }, origin ? { origin } : {})).status;
    const page = 'https://www.shop.example';
    expect([
      await open(hidden, page),
      await open('none', page),
      await open(embedded, 'https://other.example'),
      await open(embedded),
    ]).toEqual([403, 403, 403, 401]);
    expect(await open(embedded, page)).toBe(201);
    expect(await Promise.all(Array.from({ length: 100 }, () => open(embedded, page)))).toContain(429);
  });
});

describe('a bad request', () => {
  it.each([
    ['broken JSON', '{"name": ', 400, /not valid JSON/],
    ['a list', '[]', 400, /JSON object/],
    ['bytes that are not UTF-8', Buffer.from('{"name":"\xe9"}', 'latin1'), 400, /UTF-8/],
    ['deep nesting', `{"args":${'['.repeat(5000)}`, 400, /100 levels/],
    ['a body past the limit', JSON.stringify({ pad: 'x'.repeat(1_100_000) }), 413, /1048576 bytes/],
  ])('gets a problem for %s', async (_, body, status, detail) => {
    expect((await admin.call('POST', '/v1/runs', body)).body).toMatchObject({
      status,
      detail: expect.stringMatching(detail),
    });
  });

  it('names text that a database cannot hold, and fields that reach for the prototype', async () => {
    const body = '{"name": "a\\u0000", "constructor": {}, "__proto__": {"name": "x"}}';
    expect(faultPaths(await admin.call('PUT', '/v1/agents/x', body)).sort()).toEqual([
      '__proto__',
      'constructor',
      'name',
    ]);
    expect(faultPaths(await admin.call('GET', '/v1/runs/%00'))).toEqual(['id']);
  });

  it.each([
    ['/v1/nothing', 'not_found'],
    ['/v1/agents/a/b/c/d/e', 'not_found'],
    ['/v1/runs/%zz', 'invalid_request'],
  ])('gets a problem for the path %s', async (path, code) => {
    expect((await admin.call('GET', path)).body.code).toBe(code);
  });

  it('is read with a byte-order mark, and as curl labels it', async () => {
    const headers = { 'content-type': 'application/x-www-form-urlencoded' };
    expect((await admin.ok('PUT', '/v1/agents/marked', '\ufeff{"name": "見本"}\r\n', headers)).name).toBe(
      '見本',
    );
  });
});
