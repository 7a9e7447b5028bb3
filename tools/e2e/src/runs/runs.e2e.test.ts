import { newId } from '@wakil/sealing';
import { randomBytes } from 'node:crypto';
import {
  admin,
  eventually,
  faultPaths,
  keyFor,
  publish,
  replicated,
  storeSecret,
} from '../harness/clients/client';
import { useUpstream } from '../harness/stand-ins/upstream';

const api = useUpstream();
const large = randomBytes(1_600_000).toString('hex');
let agentId, runner, secret;
const run = (actionId: string, args?: object) => runner.call('POST', '/v1/runs', { agentId, actionId, args });
const logged = (id: string) => eventually(() => admin.ok('GET', `/v1/audit/runs/${id}`));

beforeAll(async () => {
  secret = await storeSecret('marker-secret-value');
  const http = (id: string, request: object, more = {}) => ({
    id,
    type: 'http',
    name: `The ${id}`,
    request,
    ...more,
  });
  agentId = await publish({
    actions: [
      http(
        'order',
        {
          url: `${api.on('/orders/*', ({ path, headers }) => ({ status: path.endsWith('9') ? 'lost' : 'ok', key: headers['x-api-key'] }))}<id>`,
          query: 'count={{args.count}}',
          headers: { 'X-API-Key': `{{secrets.${secret}}}` },
        },
        {
          args: [{ name: 'count', type: 'number', max: 5 }],
          success: [{ status: 200 }, { path: '$.status', equals: 'ok' }],
        },
      ),
      http('large', { url: api.on('/large', () => ({ large })) }),
      http('hang', { url: api.on('/hang', () => undefined), timeoutMs: 100 }),
      http(
        'long',
        { url: `${api.on('/long/*', ({ path }) => `{"id":${path.slice(6)}}`)}<id>` },
        { args: [{ name: 'id', type: 'number' }] },
      ),
      http('away', {
        url: api.on('/away', (_, response) =>
          response.writeHead(302, { location: 'https://other.example/' }).end(),
        ),
      }),
    ],
  });
  runner = await keyFor('runner');
});

describe('a run that ends at once, which only the log keeps', () => {
  it('is read at once by its starter, and is not changed by a yes or a cancel', async () => {
    const made = await Promise.all(['1', '2', '9'].map((id) => run('order', { id })));
    expect(made.map(({ body }) => body.status)).toEqual(['completed', 'completed', 'error']);
    for (const { body } of made) {
      const read = [
        runner.ok('GET', `/v1/runs/${body.id}`),
        ...['confirm', 'cancel'].map((step) => admin.ok('POST', `/v1/runs/${body.id}/${step}`)),
      ];
      expect(await Promise.all(read)).toEqual([body, body, body]);
    }
    expect((await logged(made[0].body.id)).timeline).toHaveLength(1);
  });

  it('looks to another key as a run that there never was', async () => {
    const [{ body }, other] = await Promise.all([run('order', { id: '1' }), keyFor('runner')]);
    const replies = await Promise.all([body.id, newId()].map((id) => other.call('GET', `/v1/runs/${id}`)));
    expect(replies.map((reply) => [reply.status, reply.body.code])).toEqual([
      [404, 'not_found'],
      [404, 'not_found'],
    ]);
  });
});

describe('a public run', () => {
  it('fills the request, sends the secret, and masks its echo', async () => {
    const { status, body } = await run('order', { id: '7/8?x', count: '３' });
    expect([status, body.status, body.httpStatus, body.result.status]).toEqual([200, 'completed', 200, 'ok']);
    expect(api.requests('/orders').at(-1)).toMatchObject({
      url: '/orders/7%2F8%3Fx?count=3',
      headers: { 'x-api-key': 'marker-secret-value' },
    });
    expect(JSON.stringify(body)).not.toContain('marker-secret-value');
    expect(await runner.ok('GET', `/v1/runs/${body.id}`)).toEqual(body);
  });

  it('refuses bad arguments by name, and sends nothing', async () => {
    const sent = api.requests('/orders').length;
    const reply = await run('order', { count: 6, colour: 'red' });
    expect([reply.status, reply.body.code]).toEqual([422, 'invalid_arguments']);
    expect(faultPaths(reply).sort()).toEqual(['args.colour', 'args.count', 'args.id']);
    expect(faultPaths(await run('unknown'))).toEqual(['actionId']);
    expect(api.requests('/orders')).toHaveLength(sent);
  });

  it('is an error, not a refusal, when a success condition fails', async () => {
    const { status, body } = await run('order', { id: '9' });
    expect([status, body.status, body.error.code]).toEqual([200, 'error', 'condition_failed']);
    expect(body.error.message).toMatch(/\$\.status.*lost/);
  });

  it('times out', async () => {
    expect((await run('hang')).body).toMatchObject({ status: 'timeout', error: { code: 'timeout' } });
  });

  it('follows no redirect to a host that is not allowed', async () => {
    expect((await run('away')).body).toMatchObject({ status: 'error', error: { code: 'host_not_allowed' } });
  });

  it('keeps every digit, there, back and in the log', async () => {
    const reply = await runner.call(
      'POST',
      '/v1/runs',
      `{"agentId":"${agentId}","actionId":"long","args":{"id":9123456789012345677}}`,
    );
    expect(reply.text).toContain('"result":{"id":9123456789012345677}');
    await logged(reply.body.id);
    expect((await admin.call('GET', `/v1/audit/runs/${reply.body.id}`)).text).toContain(
      '"args":{"id":9123456789012345677}',
    );
  });

  it('returns and logs a 3 MB reply whole, and the next run follows it', async () => {
    const [{ body }, next] = [await run('large'), await run('order', { id: '1' })];
    expect(body.result.large === large).toBe(true);
    expect((await logged(body.id)).result.large === large).toBe(true);
    expect((await logged(next.body.id)).status).toBe('completed');
  });

  it("is out of another runner's reach", async () => {
    const { body } = await run('order', { id: '1' });
    expect((await (await keyFor('runner')).call('GET', `/v1/runs/${body.id}`)).status).toBe(404);
  });

  it('sends a secret only while it is saved for that host', async () => {
    const sent = api.requests('/orders').length;
    await admin.ok('PUT', `/v1/secrets/${secret}`, {
      value: 'marker-for-elsewhere',
      hosts: ['other.example'],
    });
    await replicated();
    expect((await run('order', { id: '1' })).body.error.code).toBe('secret_unavailable');
    expect(api.requests('/orders')).toHaveLength(sent);
  });
});
