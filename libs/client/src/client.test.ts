import { stringifyJson } from '@wakil/json';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { createClient, unwrap } from './client';

it('has types that match the OpenAPI document (`npm run generate` renews them)', () => {
  const cli = 'node_modules/openapi-typescript/bin/cli.js';
  const args = [cli, 'docs/openapi.json', '-o', 'libs/client/src/schema.d.ts', '--check'];
  expect(() => execFileSync(process.execPath, args, { stdio: 'pipe' })).not.toThrow();
});

it.each(['whole', 'chunked'])(
  'keeps every digit of a reply that comes %s, and of what it sends back',
  async (way) => {
    const draft = '{"name":"見本","default":12345678901234567890.10}';
    const bodies: string[] = [];
    const server = createServer(async (request, response) => {
      bodies.push(await text(request));
      response.setHeader('content-type', 'application/json');
      if (way === 'chunked') response.flushHeaders();
      response.end(draft);
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    try {
      const client = createClient(`http://127.0.0.1:${(server.address() as any).port}`, () => 'key');
      const params = { path: { id: 'shop' } };
      const body = await unwrap(client.GET('/v1/agents/{id}', { params }));
      await client.PUT('/v1/agents/{id}', { params, body });
      expect([stringifyJson(body), bodies[1]]).toEqual([draft, draft]);
    } finally {
      server.close().closeAllConnections();
    }
  },
);
