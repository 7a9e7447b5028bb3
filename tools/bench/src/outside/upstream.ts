// The company's API, and a model that answers at once: it calls the tool that the visitor names, and then speaks.
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { KEY, orderOf } from './job';

const SLOW_MS = 2000;
/** Replies that wait to be let go. */
const held: (() => void)[] = [];
const [before, after] = JSON.stringify(orderOf('@')).split('@') as [string, string];

function completion({ messages }: { messages: { role: string; content: string }[] }): string {
  const { role, content } = messages.at(-1) ?? {};
  const call = {
    index: 0,
    id: `call_${messages.length}`,
    type: 'function',
    function: { name: content?.split(' ')[0], arguments: '{"id":"7"}' },
  };
  const said = content?.includes('shipped') ? 'It has shipped.' : 'Something failed.';
  const [delta, reason] =
    role === 'tool' ? [{ content: said }, 'stop'] : [{ tool_calls: [call] }, 'tool_calls'];
  const usage = { prompt_tokens: 10, completion_tokens: 5 };
  return `data: ${JSON.stringify({ choices: [{ delta, finish_reason: reason }], usage })}\n\ndata: [DONE]\n\n`;
}

createServer({ keepAliveTimeout: 120_000 }, (request, response) => {
  const [, kind, id = ''] = (request.url ?? '').split(/[/?]/);
  const answer = (body: string, type = 'application/json') =>
    response.setHeader('content-type', type).end(body);
  if (kind === 'v1')
    void json(request).then((body) => answer(completion(body as never), 'text/event-stream'));
  else if (kind === 'holding') answer(String(held.length));
  else if (kind === 'release') answer(String(held.splice(0).map((release) => release()).length));
  else if (request.headers['x-api-key'] !== KEY) response.writeHead(401).end();
  else if (kind === 'login') answer('{"token":"a-visitor-token"}');
  else if (kind === 'slow') setTimeout(answer, SLOW_MS, before + id + after);
  else if (kind === 'held') held.push(() => answer(before + id + after));
  else answer(before + id + after);
}).listen({ port: Number(process.env.PORT), host: '127.0.0.1', backlog: 4096 });
