// The default limits on size, each just under and far over. Those on time and on attempts are with their features.
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { admin, publish, unique } from '../harness/clients/client';
import { ingest, sync } from '../harness/clients/knowledge';
import { useUpstream } from '../harness/stand-ins/upstream';

const MB = 1024 * 1024;
const api = useUpstream();
const padded = (value: object, bytes: number) => JSON.stringify(value).padEnd(bytes);
const nested = (levels: number) => '['.repeat(levels) + ']'.repeat(levels);
const action = (id: string, request: object) => ({ id, type: 'http', name: id, request });
let agentId: string;

beforeAll(async () => {
  agentId = await publish({ actions: [action('get', { url: api.on('/reply', () => ({})) })] });
});

async function runAnswered(body: string | Buffer, headers: object = {}) {
  api.on('/reply', (_, response) =>
    response.writeHead(200, { 'content-type': 'application/json', ...headers }).end(body),
  );
  return admin.ok('POST', '/v1/runs', { agentId, actionId: 'get' });
}
const failure = (code: string, limit: string) => ({ code, message: expect.stringContaining(limit) });

it("takes an action's reply of 5 MiB whole, and none that unpacks to far more", async () => {
  const large = 'x'.repeat(5 * MB - 2);
  expect((await runAnswered(`"${large}"`)).result === large).toBe(true);
  const gigabyte = Buffer.concat(Array(1024).fill(gzipSync(Buffer.alloc(MB, ' '))));
  expect((await runAnswered(gigabyte, { 'content-encoding': 'gzip' })).error).toMatchObject(
    failure('reply_too_large', `${5 * MB} bytes`),
  );
});

it.each([
  ['application/json', nested],
  ['application/xml', (levels: number) => '<a>'.repeat(levels) + '</a>'.repeat(levels)],
])('takes 100 levels of %s in a reply, and not 200,000', async (type, nest) => {
  expect((await runAnswered(nest(100), { 'content-type': type })).status).toBe('completed');
  expect((await runAnswered(nest(200_000), { 'content-type': type })).error).toMatchObject(
    failure('unreadable_reply', '100 levels'),
  );
});

const description = JSON.stringify({
  openapi: '3.0.0',
  servers: [{ url: api.origin }],
  paths: { '/a': { get: {} } },
});

it.each([
  ['a request', 'POST', '/v1/sessions', MB, () => ({ agentId })],
  ['an agent', 'PUT', `/v1/agents/${unique('large')}`, 20 * MB, () => ({ name: 'Large' })],
  ['a description', 'POST', '/v1/agents/import', 20 * MB, () => ({ format: 'openapi', text: description })],
])('takes %s up to its limit, and names the limit far past it', async (_, method, path, limit, body) => {
  expect((await admin.call(method, path, padded(body(), limit))).status).toBeLessThan(300);
  expect((await admin.call(method, path, padded(body(), limit + 30 * MB))).body).toMatchObject({
    status: 413,
    detail: expect.stringContaining(`${limit} bytes`),
  });
});

it('does not hang up on a refused body, which would lose the refusal for a sender that is still sending', async () => {
  const { host, hostname, port } = new URL(admin.url);
  const head = (line: string, more: string) =>
    `${line} HTTP/1.1\r\nHost: ${host}\r\nAuthorization: Bearer ${admin.token}\r\n${more}\r\n\r\n`;
  const socket = connect(Number(port), hostname);
  socket.write(head('POST /v1/runs', `Content-Type: application/json\r\nContent-Length: ${20 * MB}`));
  socket.write(Buffer.alloc(20 * MB));
  socket.write(head('GET /healthz', 'Connection: close'));
  expect((await text(socket)).match(/HTTP\/1.1 \d+/g)).toEqual(['HTTP/1.1 413', 'HTTP/1.1 200']);
});

it('publishes a timeout of a minute, and not one of an hour', async () => {
  const withTimeout = (timeoutMs: number) =>
    publish({ actions: [action('slow', { url: api.origin, timeoutMs })] });
  await withTimeout(60_000);
  await expect(withTimeout(3_600_000)).rejects.toThrow('at most 60000 (WAKIL_MAX_TIMEOUT_MS)');
});

it('syncs a page of 100 MiB, and keeps its records when the next is far larger', async () => {
  const answerWith = (megabytes: number) => {
    const parts = [padded([{ id: 1, name: 'Kettle' }], MB), ' '.repeat(MB)].map((part) => gzipSync(part));
    const body = Buffer.concat([parts[0], ...Array(megabytes - 1).fill(parts[1])]);
    const headers = { 'content-type': 'application/json', 'content-encoding': 'gzip' };
    return api.on('/page', (_, response) => response.writeHead(200, headers).end(body));
  };
  const source = await ingest(answerWith(100));
  expect(source).toMatchObject({ recordCount: 1, lastSync: { status: 'completed' } });
  answerWith(2000);
  expect(await sync(source.id)).toMatchObject({
    recordCount: 1,
    lastSync: { error: failure('reply_too_large', `${100 * MB} bytes`) },
  });
});
