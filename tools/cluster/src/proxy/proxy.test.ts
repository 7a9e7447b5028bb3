import { SERVICES } from '@wakil/contracts';
import { once } from 'node:events';
import { createServer, type RequestListener, type Server } from 'node:http';
import { byService } from '../by-service';
import { Teardown } from '../processes/command';
import { listen, LOOPBACK } from '../processes/ports';
import { startProxy } from './proxy';

const teardown = new Teardown();
afterEach(teardown.run);

const close = (server: Server) => new Promise((done) => server.close(done).closeAllConnections());

async function replica(name: string) {
  const state = { ready: true, requests: 0, handle: undefined as RequestListener | undefined };
  const server = createServer(async (request, response) => {
    if (request.url === '/readyz') return response.writeHead(state.ready ? 200 : 503).end();
    state.requests++;
    if (state.handle) return state.handle(request, response);
    const body = Buffer.concat(await request.toArray()).toString();
    response.end(JSON.stringify({ name, url: request.url, headers: request.headers, body }));
  });
  teardown.add(() => close(server));
  return Object.assign(state, { server, port: await listen(server, LOOPBACK, 0, 'port') });
}

/** One stand-in for each service, and a second one for action. */
async function cluster(trustedProxies?: string[]) {
  const started = await Promise.all(SERVICES.map(replica));
  const services = byService((service) => started[SERVICES.indexOf(service)]);
  const second = await replica('second');
  const ports = byService((service) => [services[service].port]);
  ports.action.push(second.port);
  const { url, stop, probe } = await startProxy({ port: 0, ports, trustedProxies });
  teardown.add(stop);
  await probe();
  const send = (path: string, init?: RequestInit) => fetch(url + path, init);
  const echo = async (path: string, init?: RequestInit) => (await send(path, init)).json();
  const answerers = async () => {
    const names = [];
    for (let n = 0; n < 4; n++) names.push((await echo('/v1/runs', { method: 'POST', body: 'x' })).name);
    return names.sort();
  };
  return { ...services, second, send, echo, answerers, probe };
}

test.each([
  ['/v1/sessions/1/login', 'session'],
  ['/v1/knowledge?limit=1', 'knowledge'],
  ['/v1/runs', 'action'],
  ['/mcp/shop', 'action'],
  ['/v1/audit/runs', 'audit'],
  ['/v1/agents/v1/runs', 'config'],
  ['/v1/runs-and-more', 'config'],
  ['/widget.js?/v1/runs', 'config'],
  ['/', 'config'],
])('%s goes to %s', async (url, name) => {
  const { echo } = await cluster();
  expect(await echo(url)).toMatchObject({ name, url });
});

test('replicas take turns, and one that is not ready is left out', async () => {
  const { answerers, second, probe } = await cluster();
  expect(await answerers()).toEqual(['action', 'action', 'second', 'second']);
  second.ready = false;
  await probe();
  expect(await answerers()).toEqual(['action', 'action', 'action', 'action']);
});

test('a request that a dead replica refused reaches another, whole', async () => {
  const { action, echo } = await cluster();
  await close(action.server);
  const body = 'é'.repeat(1_000_000);
  const reply = await echo('/v1/runs', { method: 'POST', body });
  expect([reply.name, reply.body === body]).toEqual(['second', true]);
});

test('a request that may have arrived is not sent again', async () => {
  const { action, second, send } = await cluster();
  action.handle = (request) => request.socket.destroy();
  const reply = await send('/v1/runs', { method: 'POST', body: 'x' });
  expect(await reply.json()).toMatchObject({
    code: 'unavailable',
    detail: expect.stringMatching(/may have/),
  });
  expect([action.requests, second.requests]).toEqual([1, 0]);
});

test('a service that is down is named in a problem, and the others go on', async () => {
  const { config, send, echo } = await cluster();
  await close(config.server);
  const reply = await send('/v1/agents');
  expect([reply.status, reply.headers.get('content-type')]).toEqual([503, 'application/problem+json']);
  expect(await reply.json()).toMatchObject({ code: 'unavailable', detail: expect.stringMatching(/config/) });
  expect(await echo('/v1/audit')).toMatchObject({ name: 'audit' });
});

test('/readyz needs one ready replica of every service, while requests need none', async () => {
  const { audit, second, send, echo } = await cluster();
  second.ready = false;
  expect((await send('/readyz')).status).toBe(200);
  audit.ready = false;
  expect(await echo('/readyz')).toMatchObject({ status: 503, detail: 'Not ready: audit.' });
  expect(await echo('/v1/audit')).toMatchObject({ name: 'audit' });
});

test.each([
  [[], LOOPBACK],
  [['10.0.0.0/8'], LOOPBACK],
  [['127.0.0.0/8'], `192.0.2.1, ${LOOPBACK}`],
])('trusting %j, a claimed address is forwarded as %s', async (trusted, expected) => {
  const { echo } = await cluster(trusted);
  const { headers } = await echo('/', { headers: { 'x-forwarded-for': '192.0.2.1' } });
  expect(headers['x-forwarded-for']).toBe(expected);
});

describe('a stream', () => {
  async function open() {
    const { config, send } = await cluster();
    let upstream: any;
    config.handle = (_, response) => (upstream = response).flushHeaders();
    return { reader: (await send('/')).body!.getReader(), upstream };
  }

  test('arrives piece by piece, and is closed upstream when the caller leaves', async () => {
    const { reader, upstream } = await open();
    upstream.write('first');
    expect(Buffer.from((await reader.read()).value).toString()).toBe('first');
    await Promise.all([once(upstream, 'close'), reader.cancel()]);
  });

  test('that is cut does not look complete', async () => {
    const { reader, upstream } = await open();
    upstream.destroy();
    await expect(reader.read()).rejects.toThrow('terminated');
  });
});

test('a refusal that comes before the body has been read reaches the caller', async () => {
  const { config, send } = await cluster();
  config.handle = (_, response) => response.writeHead(413, { connection: 'close' }).end('too large');
  for (let n = 0; n < 10; n++) {
    const reply = await send('/', { method: 'PUT', body: Buffer.alloc(30_000_000) });
    expect([reply.status, await reply.text()]).toEqual([413, 'too large']);
  }
});
