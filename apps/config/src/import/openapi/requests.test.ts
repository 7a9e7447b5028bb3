import { importText } from '../testing/importing';

const string = { type: 'string' };
const file = { type: 'string', format: 'binary' };
const secret = (label: string) => `{{secrets.SHOP_EXAMPLE_${label}}}`;

async function read(post: object, rest = {}, path = '/a', clientId?: string) {
  const root = {
    openapi: '3.0.3',
    servers: [{ url: 'https://api.shop.example' }],
    paths: { [path]: { post } },
  };
  const reply = await importText('openapi', JSON.stringify({ ...root, ...rest }), undefined, {}, clientId);
  const reasons = [...reply.notes, ...reply.skipped].map(({ reason }) => reason).join('\n');
  return { ...reply, request: reply.actions[0]?.request, reasons };
}

it.each([
  ['https://{host}/v1', { host: { default: 'api.shop.example' } }],
  [
    '{scheme}://api.{shop}.example:{port}/{v}',
    { scheme: { enum: ['https'] }, shop: { default: 'shop' }, port: { default: 443 }, v: { default: 'v1' } },
  ],
  ['{server}/v1', { server: { default: 'https://api.shop.example' } }],
  ['{{host}}/v1', { host: { default: 'api.shop.example' } }],
  ['//api.shop.example/v1', {}],
])('fills the server %s from its defaults', async (url, variables) => {
  expect((await read({}, { servers: [{ url, variables }] })).request.url).toBe(
    'https://api.shop.example/v1/a',
  );
});

it("keeps a server's query", async () => {
  const { request } = await read({}, { servers: [{ url: 'https://x.example/v1?api-version=2' }] });
  expect(request).toMatchObject({ url: 'https://x.example/v1/a', query: 'api-version=2' });
});

it.each(['/a/:id', '/a/<int:id>', '/a/{{id}}', '/a/{id+}'])(
  'reads the variable of the path %s',
  async (path) => {
    const { actions } = await read(
      { parameters: [{ name: 'id', in: 'path', schema: { type: 'integer' } }] },
      {},
      path,
    );
    expect(actions).toMatchObject([
      { args: [{ name: 'id', type: 'number' }], request: { url: 'https://api.shop.example/a/{{args.id}}' } },
    ]);
  },
);

describe('a key that is written twice', () => {
  const yaml = (paths: string, schemas: string) =>
    importText(
      'openapi',
      `openapi: 3.0.0\npaths:\n${paths}\ncomponents:\n  schemas:\n${schemas}`,
      'https://x.example',
    );
  const GET = '  /a: { get: {} }';
  const USING = `  /a: { get: { parameters: [{ name: q, in: query, schema: { $ref: '#/components/schemas/A' } }] } }`;
  const twice = (first: string, second: string) => `    A: { ${first} }\n    A: { ${second} }`;

  it.each([
    [USING, twice('type: string, maxLength: 2', "maxLength: 2, type: 'string'"), 1],
    [GET, twice('type: string', 'type: integer'), 1],
    [`${GET}\n  /a: { post: {} }`, '    A: { description: a, description: b }', 2],
    [USING, '    B: &b { type: string }\n    A: { <<: *b, type: integer }', 1],
  ])('does no harm in case %#', async (paths, schemas, count) => {
    expect((await yaml(paths, schemas)).actions).toHaveLength(count);
  });

  it.each([
    [USING, twice('type: string', 'type: integer'), /line 7.*"A" is written twice/],
    [USING, twice('const: 9123456789012345677', 'const: 9123456789012345678'), /"A" is written twice/],
    [`${GET}\n  /a: { get: { summary: b } }`, '    A: {}', /line 4.*"\/a" is written twice/],
  ])('is refused where its values differ and matter (%#)', (paths, schemas, message) =>
    expect(yaml(paths, schemas)).rejects.toThrow(message),
  );
});

describe('media types', () => {
  const answering = (...types: string[]) => ({
    responses: { 200: { content: Object.fromEntries(types.map((type) => [type, {}])) } },
  });
  const sending = (type: string, schema: object, encoding = {}) => ({
    requestBody: { content: { [type]: { schema, encoding } } },
  });
  const header = (name: string, value: string) => ({
    parameters: [{ name, in: 'header', schema: { enum: [value] } }],
  });
  const VENDOR = 'application/vnd.shop.v2+json';
  const fields = { properties: { text: string, photo: file } };

  it.each([
    [answering('application/xml', 'application/json'), undefined, ''],
    [answering('text/csv', VENDOR), { Accept: VENDOR }, ''],
    [answering('application/xml'), { Accept: 'application/xml' }, ''],
    [answering('application/pdf'), { Accept: 'application/pdf' }, 'answers with a file'],
    [{ responses: { 200: { $ref: 'other.yaml' } } }, undefined, ''],
    [{ ...answering('application/json'), ...header('accept', VENDOR) }, { Accept: VENDOR }, ''],
    [sending(VENDOR, fields), { 'Content-Type': VENDOR }, ''],
    [
      { ...sending('application/json', fields), ...header('Content-Type', VENDOR) },
      { 'Content-Type': VENDOR },
      '',
    ],
    [sending('text/plain; charset=Shift_JIS', string), { 'Content-Type': 'text/plain' }, 'Shift_JIS'],
    [
      sending('multipart/form-data', fields),
      { 'Content-Type': 'multipart/form-data' },
      'optional photo is left out',
    ],
    [
      sending(
        'multipart/form-data',
        { properties: { text: string } },
        { text: { contentType: 'text/html' } },
      ),
      { 'Content-Type': 'multipart/form-data' },
      'own media type',
    ],
    [
      sending('multipart/form-data', { ...fields, required: ['photo'] }),
      undefined,
      'required photo is a file',
    ],
    [sending('multipart/form-data', { properties: { photos: { items: file } } }), undefined, 'only files'],
  ])('reach the request or a note in case %#', async (operation, headers, reason) => {
    const { request, reasons } = await read(operation);
    expect([request?.headers, reasons]).toEqual([headers, reason && expect.stringContaining(reason)]);
  });

  it('are read from OpenAPI 2.0', async () => {
    const parameters = [{ name: 'text', in: 'formData', ...string }];
    const root = { swagger: '2.0', host: 'x.example', produces: [VENDOR], consumes: ['multipart/form-data'] };
    expect((await read({ parameters }, root)).request).toMatchObject({
      headers: { Accept: VENDOR, 'Content-Type': 'multipart/form-data' },
      body: 'text={{args.text}}',
    });
  });
});

describe('a security scheme', () => {
  const secured = (s: object, operation = {}) =>
    read(operation, { security: [{ s: [] }], components: { securitySchemes: { s } } });
  const basic = { type: 'http', scheme: 'basic' };
  const gateway = {
    type: 'apiKey',
    in: 'header',
    name: 'Authorization',
    'x-amazon-apigateway-authtype': 'awsSigv4',
  };

  it.each([
    [
      basic,
      { basic: { username: secret('S_USERNAME'), password: secret('S_PASSWORD') } },
      [undefined, undefined],
      '',
    ],
    [
      { ...basic, description: 'Leave the password empty.' },
      { basic: { username: secret('S') } },
      [undefined],
      '',
    ],
    [gateway, { sign: { algorithm: 'aws4', service: 'execute-api' } }, ['aws'], 'region'],
    [
      { type: 'oauth2', flows: { clientCredentials: { tokenUrl: 'https://x.example/token' } } },
      { headers: { Authorization: `Bearer ${secret('S')}` } },
      ['oauth'],
      '',
    ],
    [
      { type: 'apiKey', in: 'cookie', name: 'sid' },
      { headers: { Cookie: `sid=${secret('S')}` } },
      [undefined],
      'context.cookies',
    ],
  ])('%j is applied', async (scheme, sent, kinds, reason) => {
    const { request, secrets, reasons } = await secured(scheme);
    expect(request).toMatchObject(sent);
    expect([secrets.map(({ kind }) => kind), reasons]).toEqual([
      kinds,
      reason && expect.stringContaining(reason),
    ]);
  });

  it("gives way to SNAP's signature, whose headers are no arguments", async () => {
    const names = [
      'X-TIMESTAMP',
      'X-SIGNATURE',
      'X-PARTNER-ID',
      'X-EXTERNAL-ID',
      'CHANNEL-ID',
      'X-DEVICE-ID',
    ];
    const parameters = names.map((name) => ({ name, in: 'header', required: true }));
    const { request, secrets } = await secured({ type: 'http', scheme: 'bearer' }, { parameters });
    expect(secrets).toMatchObject([{ name: request.sign.secret, kind: 'snap' }]);
    expect(request.headers).toEqual({ 'X-DEVICE-ID': '{{args.X-DEVICE-ID}}' });
  });
});

describe("a visitor's login", () => {
  const code = { authorizationUrl: 'https://id.shop.example/auth', tokenUrl: '/token' };
  const oauth2 = { type: 'oauth2', flows: { authorizationCode: code } };
  const endpoints = { ...code, tokenUrl: 'https://api.shop.example/token', scope: 'orders' };
  const secured = (s: object, clientId?: string) =>
    read(
      { security: [{ s: ['orders'] }], parameters: [{ name: 'token', in: 'query' }] },
      { components: { securitySchemes: { s } } },
      '/a',
      clientId,
    );

  it.each([
    [oauth2, endpoints, 'userinfoUrl'],
    [{ type: 'oauth2', flow: 'accessCode', ...code }, endpoints, 'userinfoUrl'],
    [
      {
        type: 'openIdConnect',
        openIdConnectUrl: 'https://id.shop.example/r/.well-known/openid-configuration',
      },
      { issuer: 'https://id.shop.example/r', scope: 'openid orders' },
      'secret',
    ],
  ])('is made of %j, given a client id', async (scheme, setting, note) => {
    const { actions, oauth, secrets, reasons } = await secured(scheme, 'wakil');
    expect([oauth, secrets, reasons]).toEqual([
      { ...setting, clientId: 'wakil' },
      [],
      expect.stringContaining(note),
    ]);
    expect(actions).toMatchObject([
      {
        private: true,
        args: [{ name: 'query_token' }],
        request: { headers: { Authorization: 'Bearer {{context.token}}' } },
      },
    ]);
  });

  it.each([
    [oauth2, undefined, 'clientId'],
    [{ type: 'openIdConnect' }, 'wakil', 'not clear'],
  ])('gives way to a secret for %j with the client id %s', async (scheme, clientId, note) => {
    const { request, oauth, reasons } = await secured(scheme, clientId);
    expect([request.headers.Authorization, oauth]).toEqual([`Bearer ${secret('S')}`, undefined]);
    expect(reasons).toContain(note);
  });
});
