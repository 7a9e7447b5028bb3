import { admin, faultPaths, storeSecret, unique } from '../harness/clients/client';
import { useUpstream } from '../harness/stand-ins/upstream';

const api = useUpstream();
const test = (action: object, more: object = {}) =>
  admin.call('POST', '/v1/agents/test', {
    action: { id: 'try', type: 'http', name: 'Try', ...action },
    ...more,
  });

describe('a Test call', () => {
  it('sends a private write with sample context, and shows the request without its credentials', async () => {
    const key = `{{secrets.${await storeSecret('k&<é')}}}`;
    const request = {
      method: 'POST',
      url: `${api.on('/users/*', () => ({ paid: true }))}<user_id>`,
      query: `key=x${key}`,
      headers: { Authorization: 'Bearer <token>', 'Content-Type': 'text/xml' },
      body: `<pay key="${key}"><a>{{args.amount}}</a><p>no{{args.pin}}</p></pay>`,
    };
    const args = [
      { name: 'amount', type: 'number' },
      { name: 'pin', type: 'string', sensitive: true },
    ];
    const given = { args: { amount: '３', pin: '77' }, context: { user_id: 42, token: 'sample-token' } };
    const { body } = await test({ private: true, args, request }, given);
    const [sent] = api.requests('/users');
    expect(sent.body).toBe('<pay key="k&amp;&lt;é"><a>3</a><p>no77</p></pay>');
    expect(sent.headers.authorization).toBe('Bearer sample-token');
    expect(body).toEqual({
      success: true,
      httpStatus: 200,
      response: { paid: true },
      headers: expect.objectContaining({ 'content-type': 'application/json' }),
      durationMs: expect.any(Number),
      request: {
        method: 'POST',
        url: `${api.origin}/users/42?key=x***`,
        headers: expect.objectContaining({
          authorization: 'Bearer ***',
          'idempotency-key': sent.headers['idempotency-key'],
        }),
        body: '<pay key="***"><a>3</a><p>no***</p></pay>',
      },
    });
  });

  it('says when a write may have happened', async () => {
    const url = api.on('/broken', (_, response) => response.writeHead(500).end('{"why":"disk"}'));
    expect((await test({ request: { method: 'POST', url } })).body).toMatchObject({
      success: false,
      httpStatus: 500,
      response: { why: 'disk' },
      error: { code: 'condition_failed' },
      outcomeUnknown: true,
    });
  });

  it("masks the tokens in a login's reply", async () => {
    const url = api.on('/login', () => ({ id: 7, a: 'fresh-token' }));
    const { body } = await test({ request: { url }, saveToContext: { user_id: '$.id', token: '$.a' } });
    expect(body.response).toEqual({ id: 7, a: '***' });
  });

  it('names each fault, and sends nothing', async () => {
    const url = api.on('/never', () => ({}));
    const headers = { 'X-API-Key': `{{secrets.${await storeSecret('value', ['other.example'])}}}` };
    const refusals = [
      await test({ request: { url, headers } }),
      await test({ request: { url: url.replace('http:', 'https:') } }),
      await test({ request: { url, query: 'api_key=typed' }, saveToContext: { id: '$[' } }),
      await test({ private: true, request: { url, query: 'u=<user_id>' } }, { args: { extra: 1 } }),
      await test({}),
    ];
    expect(refusals.map((reply) => [reply.status, ...faultPaths(reply)])).toEqual([
      [422, 'action.request.headers.X-API-Key'],
      [422, 'action.request.url'],
      [422, 'action.request.query', 'action.saveToContext.id'],
      [422, 'args.extra', 'context.user_id'],
      [400, 'action.request'],
    ]);
    expect(api.requests('/never')).toEqual([]);
  });
});

describe('saving a secret', () => {
  const save = (body: object, name = unique('SECRET')) =>
    admin.call('PUT', `/v1/secrets/${name}`, { hosts: ['127.0.0.1'], ...body });

  it('drops what a file adds to it, and the next Test call has it', async () => {
    const name = unique('SECRET');
    await save({ value: '\uFEFFfrom a file\r\n' }, name);
    await test({
      request: { url: api.on('/trimmed', () => ({})), headers: { 'X-API-Key': `{{secrets.${name}}}` } },
    });
    expect(api.requests('/trimmed')[0].headers['x-api-key']).toBe('from a file');
  });

  const oauth = { tokenUrl: `${api.origin}/token`, clientId: 'id', clientSecret: 'secret' };
  it.each([
    [{}, 'value'],
    [{ value: '\n' }, 'value'],
    [{ value: 'x', oauth }, 'oauth'],
    [{ oauth: { ...oauth, clientSecret: undefined } }, 'oauth.clientSecret'],
    [{ oauth: { ...oauth, tokenUrl: '/token' } }, 'oauth.tokenUrl'],
    [{ oauth: { ...oauth, tokenUrl: oauth.tokenUrl.replace('http:', 'https:') } }, 'oauth.tokenUrl'],
  ])('refuses case %#', async (body, path) => expect(faultPaths(await save(body))).toEqual([path]));
});
