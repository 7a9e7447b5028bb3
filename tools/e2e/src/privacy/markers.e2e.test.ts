import { generateKeyPairSync } from 'node:crypto';
import { logIn, MESSENGERS, useMessenger } from '../harness/stand-ins/messengers/channels';
import { flow } from '../harness/clients/chat';
import { eventually, publish, visitorOf } from '../harness/clients/client';
import { ingest, search } from '../harness/clients/knowledge';
import { cookieSite } from '../harness/stand-ins/cookie-site';
import { useUpstream } from '../harness/stand-ins/upstream';
import { tableContents, useOwnServer } from '../harness/setup/own-server';

// Every credential holds this, which no escaping changes. In base64 it has one of three spellings.
const MARKER = 'zqmarkerzq';
const SPELLINGS = [MARKER, ...['', ' ', '  '].map((shift) => btoa(shift + MARKER).slice(4, 12))];
const leaks = (text: string | Buffer) => SPELLINGS.filter((spelling) => text.includes(spelling));

const [api, elsewhere] = [useUpstream(), useUpstream(1)];
const wakil = useOwnServer({ WAKIL_PRIVATE_ORIGINS: process.env.E2E_ORIGINS! });
const { Recorded, replies } = wakil;
const { E2E_ADMIN_KEY } = process.env;

/** The credentials that the API and its token server have been sent, as a careless one would repeat them. */
function echo({ url, headers, body }) {
  const key = headers['x-api-key'] ?? '';
  const text = `echo ${url} ${JSON.stringify(headers)} ${body} ${btoa(`user:${key}`)} ${encodeURIComponent(key)}`;
  const grant = api.requests('/token').at(-1)!.headers.authorization;
  // Large, so that PostgreSQL compresses it or moves it out of line.
  return { items: [{ id: 1, title: `echo ${grant}`, text: `${text} `.repeat(40), [key]: true }] };
}
const failing = (status: number) => (request, response) =>
  response.writeHead(status).end(JSON.stringify(echo(request)));
const redirect = (origin: string) => (request, response) =>
  response
    .writeHead(302, { location: `${origin}/body?t=${encodeURIComponent(request.headers.authorization)}` })
    .end(request.url);
const HANDLERS = {
  body: echo,
  text: (request, response) => response.end(`Seen: ${echo(request).items[0].text}`),
  malformed: (request) => `{"seen": ${request.headers['x-api-key']}`,
  refused: failing(401),
  broken: failing(500),
  near: redirect(api.origin),
  far: redirect(elsewhere.origin),
};

it('gives echoed secrets to no reply, and to no other origin', async () => {
  const admin = new Recorded(E2E_ADMIN_KEY, wakil.url);
  const store = (name: string, secret: object) =>
    admin.ok('PUT', `/v1/secrets/${name}`, { ...secret, hosts: ['127.0.0.1'] });
  const grant = (tokenUrl: string) => ({
    oauth: { tokenUrl, clientId: 'wakil', clientSecret: `client/${MARKER}+` },
  });
  await store('PLAIN', { value: `plain "${MARKER}"/+&` });
  await store(
    'GRANT',
    grant(api.on('/token', () => ({ access_token: `t${api.requests('/token').length}/${MARKER}=` }))),
  );
  await store('DENIED', grant(api.on('/denied', failing(400))));

  const request = (name: string, method: string, token = 'GRANT') => ({
    method,
    url: api.on(`/${name}`, HANDLERS[name]),
    query: 'key={{secrets.PLAIN}}',
    headers: { 'X-API-Key': '{{secrets.PLAIN}}', Authorization: `Bearer {{secrets.${token}}}` },
    ...(method === 'POST' && { body: `{"key": "{{secrets.PLAIN}}", "token": "{{secrets.${token}}}"}` }),
  });
  const action = (id: string, request: object, more = {}) => ({
    id,
    type: 'http',
    name: id,
    request,
    confirm: { enabled: false },
    ...more,
  });
  const actions = [
    ...Object.keys(HANDLERS).flatMap((name) =>
      ['GET', 'POST'].map((method) => action(name + method, request(name, method))),
    ),
    action('condition', request('body', 'GET'), { success: [{ path: '$.items[0].text', equals: 'fine' }] }),
    action('denied', request('body', 'GET', 'DENIED')),
  ];
  const login = action('log_in', request('body', 'POST'), { saveToContext: { user_id: '$.items[0].id' } });
  await publish({ context: { loginAction: 'log_in' }, actions: [...actions, login] }, 'echo', admin);
  const visitor = await visitorOf('echo', admin);
  await new Recorded(visitor.token, wakil.url).ok('POST', `/v1/sessions/${visitor.id}/login`, { args: {} });

  const endings = new Set();
  const tryEveryWay = async (action) => {
    const run = await admin.ok('POST', '/v1/runs', { agentId: 'echo', actionId: action.id, args: {} });
    const test = await admin.ok('POST', '/v1/agents/test', { action });
    expect(test.error?.code).toBe(run.error?.code);
    endings.add(run.error?.code ?? run.status);
    await admin.ok('GET', `/v1/runs/${run.id}`);
    await admin.ok('GET', `/v1/audit/runs/${run.id}`);
    await admin.ok('POST', '/v1/knowledge/test', { name: 'Echo', request: action.request });
    await ingest('', { request: action.request }, action.id, admin);
  };
  await Promise.all(actions.map(tryEveryWay));
  expect(await search('bodyGET', 'echo', admin)).toEqual([
    expect.objectContaining({ text: expect.stringContaining('Bearer ***') }),
  ]);
  await admin.ok('GET', '/v1/secrets');

  expect(endings).toEqual(
    new Set(['completed', 'condition_failed', 'unreadable_reply', 'bad_redirect', 'token_failed']),
  );
  expect(leaks(JSON.stringify(api.requests('/body')))).toContain(MARKER);
  expect(elsewhere.requests('/')).toEqual([]);
  expect(replies.filter((reply) => leaks(reply).length)).toEqual([]);
});

it('gives cookies, CSRF tokens and signing keys to no reply', async () => {
  const admin = new Recorded(E2E_ADMIN_KEY, wakil.url);
  const [hmac, secretAccessKey, sessionToken, clientSecret] = ['hmac', 'aws', 'sts', 'snap'].map(
    (kind) => `${kind}/${MARKER}+`,
  );
  const privateKey = generateKeyPairSync('rsa', { modulusLength: 2048 }).privateKey.export({
    type: 'pkcs8',
    format: 'pem',
  }) as string;
  SPELLINGS.push(privateKey.split('\n')[10].slice(0, 24));
  const tokenUrl = api.on('/b2b', () => ({ accessToken: `b2b${MARKER}`, expiresIn: '900' }));
  const secrets = {
    HMAC: { value: hmac },
    RSA: { value: privateKey },
    AWS: { aws: { accessKeyId: 'AKIDEXAMPLE', secretAccessKey, sessionToken } },
    SNAP: { snap: { clientId: 'wakil', channelId: '1', tokenUrl, clientSecret, privateKey } },
  };
  for (const [name, secret] of Object.entries(secrets))
    await admin.ok('PUT', `/v1/secrets/${name}`, { ...secret, hosts: ['127.0.0.1'] });
  const known = { HMAC: hmac, AWS: secretAccessKey, SNAP: clientSecret };
  api.on('/signed/*', ({ path, headers }) => ({ echo: JSON.stringify([headers, known[path.slice(8)]]) }));
  const signed = [
    { algorithm: 'hmac-sha256', secret: 'HMAC', text: '{{secrets.HMAC}}' },
    { algorithm: 'rsa-sha256', secret: 'RSA', text: '{{request.path}}' },
    { algorithm: 'aws4', secret: 'AWS', region: 'us-east-1', service: 's3' },
    { algorithm: 'snap', secret: 'SNAP' },
  ].map((sign) => ({
    id: sign.secret.toLowerCase(),
    type: 'http',
    name: sign.secret,
    request: {
      url: `${api.origin}/signed/${sign.secret}`,
      sign,
      ...('text' in sign && { query: 's={{request.signature}}' }),
    },
  }));
  const { agent } = cookieSite(api, MARKER);
  await publish({ ...agent, actions: [...agent.actions, ...signed] }, 'site', admin);

  const { id, token } = await visitorOf('site', admin);
  const visitor = new Recorded(token, wakil.url);
  await visitor.ok('POST', `/v1/sessions/${id}/login`, { args: { user: 'ana', pass: `${MARKER}-password` } });
  for (const actionId of ['orders', 'orders', ...signed.map(({ id }) => id)]) {
    const run = await visitor.ok('POST', '/v1/runs', { agentId: 'site', actionId });
    expect(run).toMatchObject({ status: 'completed', result: { echo: expect.any(String) } });
    await admin.ok('GET', `/v1/audit/runs/${run.id}`);
  }
  for (const action of [...signed, agent.actions[0]])
    expect(await admin.ok('POST', '/v1/agents/test', { action })).toMatchObject({ success: true });
  await admin.ok('GET', `/v1/sessions/${id}`);
  expect(replies.filter((reply) => leaks(reply).length)).toEqual([]);
});

describe.each(MESSENGERS)('on %s', (type) => {
  const channel = useMessenger(type);

  it("gives no reply a channel's secrets, a visitor's id there, or the password that they log in with", async () => {
    const admin = new Recorded(E2E_ADMIN_KEY, wakil.url);
    const { platform } = channel;
    for (const name in platform.secrets) platform.secrets[name] += MARKER;
    const login = {
      id: 'log_in',
      type: 'http',
      name: 'Log in',
      args: [{ name: 'pass', type: 'string', required: true, sensitive: true }],
      request: { method: 'POST', url: api.on('/chat-login', () => ({ id: 7 })) },
      saveToContext: { user_id: '$.id' },
    };
    const nodes = flow(
      { id: 'who', type: 'login', next: 'in' },
      { id: 'in', type: 'message', text: 'Welcome' },
    );
    const agentId = await channel.connect(
      { context: { loginAction: 'log_in' }, actions: [login], ...nodes },
      admin,
    );
    const person = platform.person(type === 'line' ? `U${MARKER}` : `ID.${MARKER}`);
    await person.say('Hello');
    await logIn(person, { pass: MARKER });
    await person.until('Welcome');
    platform.misbehave('refuse');
    await person.say('Again');
    await eventually(async () =>
      expect((await admin.ok('GET', `/v1/channels/undelivered?agentId=${agentId}`)).total).toBe(1),
    );
    const { items } = await admin.ok('GET', `/v1/conversations/${agentId}/transcripts`);
    await admin.ok('GET', `/v1/conversations/${agentId}/transcripts/${items[0].id}`);
    await admin.ok('GET', `/v1/audit/entries?agentId=${agentId}`);
    expect(replies.filter((reply) => leaks(reply).length)).toEqual([]);
  });
});

it('keeps them in no log line, file, table or event', async () => {
  await wakil.stop();
  expect(leaks(wakil.output())).toEqual([]);
  expect(wakil.filesWith(leaks)).toEqual([]);

  const contents = await wakil.inDatabase(tableContents);
  // The search does see the echoes, and the record of each Test call.
  const holding = (text: string) => Object.keys(contents).filter((name) => contents[name].includes(text));
  expect(holding('Bearer ***')).toEqual(
    expect.arrayContaining(['audit.entries', expect.stringMatching(/^knowledge/)]),
  );
  expect(contents['audit.entries'].match(/wakil\.config\.tested/g)).toHaveLength(21);
  expect(SPELLINGS.flatMap(holding)).toEqual([]);
});
