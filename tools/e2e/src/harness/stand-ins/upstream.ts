import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import { text } from 'node:stream/consumers';

export interface Received {
  method: string;
  url: string;
  path: string;
  query: URLSearchParams;
  headers: IncomingHttpHeaders;
  body: string;
}

/** Returns a value to answer with it as JSON, or nothing if it answers through `response` itself. */
export type Handler = (request: Received, response: ServerResponse) => unknown;

/** The `index`th origin that Wakil may call and that is this Jest worker's alone. */
export function exemptOrigin(index = 0): string {
  return process.env.E2E_ORIGINS!.split(',')[(Number(process.env.JEST_WORKER_ID) - 1) * 4 + index];
}

/** Plays a company's API for the tests of one file. Call it outside any test. */
export function useUpstream(index = 0) {
  const origin = exemptOrigin(index);
  const handlers = new Map<string, Handler>();
  const received: Received[] = [];
  const server = createServer(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url!, origin);
    const seen = {
      method: request.method!,
      url: request.url!,
      path: pathname,
      query: searchParams,
      headers: request.headers,
      body: await text(request),
    };
    received.push(seen);
    const handler = handlers.get(pathname) ?? handlers.get(`/${pathname.split('/')[1]}/*`);
    if (!handler) return response.writeHead(404).end();
    const value = await handler(seen, response);
    if (value === undefined || value === response) return;
    response
      .setHeader('content-type', 'application/json')
      .end(typeof value === 'string' ? value : JSON.stringify(value));
  });

  beforeAll(() => once(server.listen(Number(new URL(origin).port), '127.0.0.1'), 'listening'));
  afterAll(() => {
    server.closeAllConnections();
    return once(server.close(), 'close');
  });

  return {
    origin,
    /** `path` is exact, or a first segment and `/*`. Returns its URL, without the star. */
    on(path: string, handler: Handler): string {
      handlers.set(path, handler);
      return origin + path.replace(/\*$/, '');
    },
    /** The requests whose path starts so. */
    requests: (prefix: string) => received.filter(({ path }) => path.startsWith(prefix)),
  };
}
