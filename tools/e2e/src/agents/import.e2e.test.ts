import { admin, faultPaths, keyFor, publish, visitorOf } from '../harness/clients/client';
import { useUpstream } from '../harness/stand-ins/upstream';

const upstream = useUpstream();
upstream.on('/shop/*', () => ({ ok: true }));

/** Imports, stores each secret as "<its name>-value", publishes, and returns a way to see what an action sends. */
async function importAndPublish(request: object) {
  const reply = await admin.call('POST', '/v1/agents/import', request);
  expect(reply.body.skipped).toEqual([]);
  const { actions, hosts, secrets } = reply.body;
  for (const secret of secrets)
    await admin.ok('PUT', `/v1/secrets/${secret.name}`, {
      value: `${secret.name}-value`,
      hosts: secret.hosts,
    });
  const agentId = await publish({ allowedHosts: hosts, actions });
  async function send(actionId: string, args = {}) {
    let run = await admin.ok('POST', '/v1/runs', { agentId, actionId, args });
    if (run.status === 'waiting') run = await admin.ok('POST', `/v1/runs/${run.id}/confirm`);
    expect(run).toMatchObject({ status: 'completed' });
    return upstream.requests('/shop').at(-1)!;
  }
  return { reply, agentId, send, ids: actions.map(({ id }) => id) };
}

const OPENAPI = `
openapi: 3.1.0
servers: [{ url: 'http://localhost:8000/shop/v3' }]
security: [{ key: [] }]
paths:
  /stock/{sku}:
    parameters: [{ name: sku, in: path, required: true, schema: { type: string } }]
    get:
      operationId: GetStock
      parameters:
        - { name: size, in: query, schema: { type: array, items: { enum: [10, 20] } } }
        - { name: filter, in: query, style: deepObject, schema: { properties: { min: { type: integer } } } }
        - { name: sku, in: header, schema: { type: string } }
  /pets:
    post:
      operationId: addPet
      requestBody:
        content:
          application/json:
            schema:
              required: [version]
              properties:
                id: { type: integer, readOnly: true }
                version: { const: 2 }
                note: { type: [string, 'null'], default: none }
                '{{secrets.X}} <b>': { type: boolean }
                pet: { $ref: '#/components/schemas/Pet' }
  /points:
    put:
      operationId: putPoint
      requestBody:
        content:
          application/json:
            schema: { properties: { id: { oneOf: [{ type: integer }, { type: string }] } } }
  /notes:
    post:
      operationId: addNote
      requestBody:
        content:
          application/xml:
            schema:
              xml: { name: note }
              properties: { id: { type: integer, xml: { attribute: true } }, text: { type: string } }
components:
  securitySchemes: { key: { type: apiKey, in: header, name: X-Shop-Key } }
  schemas:
    Pet:
      properties: { kind: { type: string } }
      discriminator: { propertyName: kind, mapping: { cat: Cat, dog: '#/components/schemas/Dog' } }
    Cat: { allOf: [{ $ref: '#/components/schemas/Pet' }, { required: [lives], properties: { lives: { type: integer } } }] }
    Dog: { allOf: [{ $ref: '#/components/schemas/Pet' }, { properties: { friend: { $ref: '#/components/schemas/Dog' } } }] }
`;

describe('an imported OpenAPI 3 description', () => {
  let imported: Awaited<ReturnType<typeof importAndPublish>>;
  beforeAll(async () => {
    imported = await importAndPublish({ format: 'openapi', text: OPENAPI, baseUrl: upstream.origin });
  });

  it('sends parameters and the secret under the base path', async () => {
    const sent = await imported.send('getStock', {
      sku: '7/8',
      size: [10, '20'],
      filter_min: 0,
      header_sku: 'h',
    });
    expect(sent.url).toBe('/shop/v3/stock/7%2F8?size=10&size=20&filter%5Bmin%5D=0');
    expect(sent.headers).toMatchObject({ sku: 'h', 'x-shop-key': '127_0_0_1_KEY-value' });
  });

  it('sends a constant, any subtype and odd names, and no default or null', async () => {
    const pet = { kind: 'dog', friend: { kind: 'dog', friend: { kind: 'dog' } } };
    const sent = await imported.send('addPet', { pet, note: null, '_secrets.X_b': true });
    expect(JSON.parse(sent.body)).toEqual({ version: 2, '{{secrets.X}} <b>': true, pet });
  });

  it.each([{ id: 1 }, { version: 3 }, { pet: { kind: 'fish' } }])('refuses %j', async (args) => {
    const reply = await admin.call('POST', '/v1/runs', {
      agentId: imported.agentId,
      actionId: 'addPet',
      args,
    });
    expect(reply.text).toContain('invalid_arguments');
  });

  it.each([5, '5'])('keeps the type of %j where several are allowed', async (id) => {
    expect(JSON.parse((await imported.send('putPoint', { body: { id } })).body)).toEqual({ id });
  });

  it('sends XML', async () => {
    const sent = await imported.send('addNote', { id: 4, text: 'a<b' });
    expect(sent.body).toBe('<note id="4"><text>a&lt;b</text></note>');
  });
});

it('sends a form from an OpenAPI 2.0 description', async () => {
  const parameters = [
    { name: 'text', in: 'formData', type: 'string', required: true },
    { name: 'tag', in: 'formData', type: 'array', items: { type: 'string' }, collectionFormat: 'multi' },
    { name: 'ids', in: 'query', type: 'array', items: { type: 'integer' } },
  ];
  const text = JSON.stringify({
    swagger: '2.0',
    host: new URL(upstream.origin).host,
    schemes: ['http'],
    basePath: '/shop',
    securityDefinitions: { login: { type: 'basic' } },
    paths: { '/say': { post: { parameters, security: [{ login: [] }] } } },
  });
  const { send } = await importAndPublish({ format: 'openapi', text });
  const sent = await send('post_say', { text: 'a&b', tag: ['x', 'y'], ids: '1,2' });
  expect(sent.body).toBe('text=a%26b&tag=x&tag=y');
  expect(sent.query.getAll('ids')).toEqual(['1,2']);
  expect(sent.headers.authorization).toBe(
    `Basic ${btoa('127_0_0_1_LOGIN_USERNAME-value:127_0_0_1_LOGIN_PASSWORD-value')}`,
  );
});

it('sends what curl commands would, with secrets in place of their credentials', async () => {
  const text = String.raw`curl '${upstream.origin}/shop/rules?dir=a%2Fb&api_key=MARKER-query&q=<q>' \
  -H 'Content-Type: application/json; charset=utf-8' -H 'Authorization: Bearer MARKER-token' \
  -H 'X-Note: {{secrets.X}} <y>' -b 'sid=MARKER-cookie' \
  --data-raw $'{"rule":"a=b","gift":true,"id":9123456789012345677,"t":"it\'s {{args.x}} <z>","password":"MARKER-body"}' ;
curl -u ann:MARKER-user ${upstream.origin}/shop/form -d a=1 --data-urlencode 'b=30% {{x}}'`;
  const { reply, send, ids } = await importAndPublish({ format: 'curl', text });
  expect(reply.text).not.toContain('MARKER');
  expect(ids).toEqual(['post_shop_rules', 'post_shop_form']);

  const sent = await send(ids[0]);
  expect(sent.url).toBe('/shop/rules?dir=a%2Fb&api_key=127_0_0_1_API_KEY-value&q=%3Cq%3E');
  expect(sent.body).toBe(
    `{"rule":"a=b","gift":true,"id":9123456789012345677,"t":"it's {{args.x}} <z>","password":"127_0_0_1_PASSWORD-value"}`,
  );
  expect(sent.headers).toMatchObject({
    'content-type': 'application/json; charset=utf-8',
    authorization: 'Bearer 127_0_0_1_TOKEN-value',
    cookie: '127_0_0_1_COOKIE-value',
    'x-note': '{{secrets.X}} <y>',
  });
  expect(await send(ids[1])).toMatchObject({
    body: 'a=1&b=30%25%20%7B%7Bx%7D%7D',
    headers: { authorization: `Basic ${btoa('ann:127_0_0_1_PASSWORD_2-value')}` },
  });
});

it("sends a manual's multipart command to the path that its argument fills", async () => {
  const text = `curl.exe '${upstream.origin}/shop/orders/{order_id}/notes' \`\n  --form 'message="Halo; Bu"'`;
  const { send } = await importAndPublish({ format: 'curl', text });
  const { path, body, headers } = await send('post_shop_orders_order_id_notes', { order_id: 'A1' });
  const received = new Response(body, { headers: { 'content-type': headers['content-type']! } });
  expect([path, ...(await received.formData())]).toEqual(['/shop/orders/A1/notes', ['message', 'Halo; Bu']]);
});

it("publishes an OpenID Connect scheme as the visitor's login, which a run then waits for", async () => {
  const openIdConnectUrl = `${upstream.origin}/.well-known/openid-configuration`;
  const text = JSON.stringify({
    openapi: '3.0.3',
    servers: [{ url: upstream.origin }],
    components: { securitySchemes: { id: { type: 'openIdConnect', openIdConnectUrl } } },
    paths: { '/shop/me': { get: { operationId: 'me', security: [{ id: [] }] } } },
  });
  const { actions, hosts, oauth } = await admin.ok('POST', '/v1/agents/import', {
    format: 'openapi',
    text,
    clientId: 'wakil',
  });
  const agentId = await publish({ allowedHosts: hosts, context: { oauth }, actions });
  const run = await (await visitorOf(agentId)).ok('POST', '/v1/runs', { agentId, actionId: 'me' });
  expect(run).toMatchObject({ status: 'waiting', waitingFor: 'login' });
});

it('fetches no $ref and stores nothing', async () => {
  const ref = upstream.on('/refs/item', () => ({ get: {} }));
  const text = JSON.stringify({
    openapi: '3.0.3',
    servers: [{ url: 'https://api.unstored.example' }],
    security: [{ key: [] }],
    components: { securitySchemes: { key: { type: 'http', scheme: 'bearer' } } },
    paths: { '/far': { $ref: ref }, '/near': { get: {} } },
    padding: 'x'.repeat(2_000_000),
  });
  const builder = await keyFor('builder');
  const { skipped, secrets } = await builder.ok('POST', '/v1/agents/import', { format: 'openapi', text });
  expect(skipped).toMatchObject([{ operation: '/far', reason: expect.stringContaining('never read') }]);
  expect(upstream.requests('/refs')).toEqual([]);
  expect(secrets).toMatchObject([{ name: 'UNSTORED_EXAMPLE_KEY', hosts: ['api.unstored.example'] }]);
  expect((await builder.call('GET', '/v1/secrets')).text).not.toContain('UNSTORED');
});

it('refuses a text that is no description', async () => {
  const reply = await admin.call('POST', '/v1/agents/import', { format: 'openapi', text: '<html></html>' });
  expect([reply.status, faultPaths(reply)]).toEqual([400, ['text']]);
});
