import type { Teardown } from '@wakil/cluster';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

export interface Answer {
  status: number;
  type: string;
  body: string;
}

/** Starts a local server, and returns its origin. A handler that throws ends the evaluation. */
export async function listen(
  handle: (url: URL, body: string) => Answer | Promise<Answer>,
  teardown: Teardown,
): Promise<string> {
  const server = createServer((request, response) => {
    void text(request)
      .then((body) => handle(new URL(request.url ?? '', 'http://127.0.0.1'), body))
      .then(({ status, type, body }) => response.writeHead(status, { 'content-type': type }).end(body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  teardown.add(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}
