import { Teardown } from '@wakil/cluster';
import { once } from 'node:events';
import { request } from 'node:http';
import { buffer, text } from 'node:stream/consumers';
import { routes } from './expected';
import { startNginx } from './nginx';
import { useFolder } from './programs';

const MB = 1024 * 1024;
// A proxy that holds something back makes a test wait for ever.
jest.setTimeout(20_000);

const teardown = new Teardown();
afterAll(teardown.run);
const folder = useFolder();
const echo = (service, { url, headers }, response) => response.end(JSON.stringify({ service, url, headers }));
let url: string;
let handle: (service, request, response) => unknown = echo;
beforeAll(async () => {
  url = await startNginx(folder, teardown, (...exchange) => handle(...exchange));
});
afterEach(() => (handle = echo));

const seenAt = async (path: string, headers = {}): Promise<any> =>
  (await fetch(url + path, { headers })).json();

describe('docker/nginx.conf, run by nginx', () => {
  it('sends every route to the service that has it, and what only looks like a prefix to config', async () => {
    const expected = [
      ...routes,
      ['/v1/runs-old', 'config'],
      ['/mcpx', 'config'],
      ['/studio/mcp/a', 'config'],
    ];
    const found = expected.map(async ([path]) => [
      path,
      (await seenAt(path.replace(/{\w+}|\*/g, 'a'))).service,
    ]);
    expect(await Promise.all(found)).toEqual(expected);
  });

  it('passes a path and query on as written, and says who called, whatever the caller claims', async () => {
    const path = '/v1/conversations/a/threads/%E5%B1%8A%2F%20b?cursor=a%2Bb&x=';
    const claims = {
      'x-forwarded-for': '192.0.2.1',
      'x-forwarded-host': 'other.example',
      'x-forwarded-proto': 'https',
    };
    const { host } = new URL(url);
    expect(await seenAt(path, { ...claims, authorization: 'Bearer token' })).toMatchObject({
      service: 'conversation',
      url: path,
      headers: {
        host,
        authorization: 'Bearer token',
        'x-forwarded-for': '127.0.0.1',
        'x-forwarded-host': host,
        'x-forwarded-proto': 'http',
      },
    });
  });

  it("passes on a stream's first event while the stream is open, and hangs up when the caller does", async () => {
    let closed;
    handle = (_, __, response) => {
      closed = once(response, 'close');
      // Not in chunks, since nginx passes a whole chunk on even when it buffers.
      response.removeHeader('transfer-encoding');
      response.writeHead(200, { 'content-type': 'text/event-stream' }).write('data: first\n\n');
    };
    const reader = (
      await fetch(`${url}/v1/conversations/a`, { method: 'POST', body: '{}' })
    ).body!.getReader();
    expect(Buffer.from((await reader.read()).value).toString()).toBe('data: first\n\n');
    await reader.cancel();
    await closed;
  });

  it('passes on a body larger than the largest that Wakil takes by default', async () => {
    handle = async (_, request, response) => response.end(String((await buffer(request)).length));
    const reply = await fetch(`${url}/v1/agents/a`, { method: 'PUT', body: Buffer.alloc(25 * MB) });
    expect(await reply.text()).toBe(String(25 * MB));
  });

  it("gives Wakil's own refusal of a body far past its limit, without waiting for that body", async () => {
    handle = (_, __, response) => response.writeHead(413).end('names the limit');
    const upload = request(`${url}/v1/runs`, { method: 'POST', headers: { 'content-length': 1000 * MB } });
    upload.write('{');
    const [reply] = await once(upload, 'response');
    expect([reply.statusCode, await text(reply)]).toEqual([413, 'names the limit']);
    upload.destroy();
  });

  it('gives that refusal, and no 502, to a caller that goes on sending', async () => {
    handle = (_, __, response) => response.writeHead(413).end();
    const body = Buffer.alloc(25 * MB);
    for (let attempt = 0; attempt < 20; attempt++)
      expect((await fetch(`${url}/v1/runs`, { method: 'POST', body })).status).toBe(413);
  });
});
