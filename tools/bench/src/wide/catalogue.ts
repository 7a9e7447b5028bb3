// A shop's catalogue in one page, and a stand-in for an embeddings model, in a process of their own.
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { productOf, vectorOf } from './products';

createServer({ keepAliveTimeout: 120_000 }, (request, response) => {
  const [, kind, count] = (request.url ?? '').split('/');
  const answer = (body: object) =>
    response.setHeader('content-type', 'application/json').end(JSON.stringify(body));
  if (kind !== 'v1') answer({ products: Array.from({ length: Number(count) || 0 }, (_, n) => productOf(n)) });
  else
    void (json(request) as Promise<{ input: string[] }>).then(({ input }) =>
      answer({ data: input.map((text, index) => ({ index, embedding: vectorOf(text) })) }),
    );
}).listen(Number(process.env.PORT), '127.0.0.1');
