import { admin, type Client, publish, visitorOf } from '../harness/clients/client';
import { ask, chatOf, flow } from '../harness/clients/chat';
import { useUpstream } from '../harness/stand-ins/upstream';

const api = useUpstream();
const actions = [
  {
    id: 'note',
    type: 'http',
    name: 'Note',
    args: [{ name: 'text', type: 'string' }],
    request: { method: 'POST', url: `${api.origin}/note` },
  },
  {
    id: 'big',
    type: 'http',
    name: 'Big',
    request: { url: api.on('/big', () => ['x'.repeat(5_000_000)]), timeoutMs: 30_000 },
  },
];
let agentId: string;
beforeAll(async () => {
  agentId = await publish({ actions });
});

const note = (by: Client, length: number) =>
  by.call('POST', '/v1/runs', { agentId, actionId: 'note', args: { text: 'x'.repeat(length) } });

/** How many were accepted before the first refusal, and what that said. */
async function untilRefused(send: () => Promise<{ status: number; body: any }>, most: number) {
  for (let accepted = 0; accepted < most; accepted++) {
    const { status, body } = await send();
    if (status === 429) return { accepted, detail: body.detail };
  }
  throw new Error(`All ${most} were accepted`);
}

describe('a session', () => {
  it('cannot post arguments of a megabyte, as a key can', async () => {
    expect((await note(await visitorOf(agentId), 1_000_000)).body).toMatchObject({
      code: 'request_too_large',
      detail: expect.stringContaining('WAKIL_MAX_VISITOR_ARGS_BYTES'),
    });
    expect((await note(admin, 1_000_000)).status).toBe(200);
  });

  it('sends only so many bytes, which leaves other sessions their own', async () => {
    const visitor = await visitorOf(agentId);
    const { accepted, detail } = await untilRefused(() => note(visitor, 60_000), 40);
    expect(accepted).toBeGreaterThan(30);
    expect(detail).toContain('for one session (WAKIL_MAX_SENT_BYTES_PER_HOUR)');
    expect((await note(await visitorOf(agentId), 60_000)).status).toBe(200);
  });

  it("has its page's results counted among what it sends", async () => {
    const id = await publish({ actions: [{ id: 'read', type: 'page', name: 'Read', function: 'read' }] });
    const visitor = await visitorOf(id);
    const runs = await Promise.all(
      [1, 2, 3].map(() => visitor.ok('POST', '/v1/runs', { agentId: id, actionId: 'read' })),
    );
    const reports = await Promise.all(
      runs.map((run) => visitor.ok('POST', `/v1/runs/${run.id}/result`, { result: 'x'.repeat(900_000) })),
    );
    expect(reports.filter(({ result }) => result)).toHaveLength(2);
    expect(reports.find(({ error }) => error).error.message).toContain('WAKIL_MAX_SENT_BYTES_PER_HOUR');
  });

  it('fetches only so many bytes, also in runs that start together', async () => {
    const visitor = await visitorOf(agentId);
    const big = () => visitor.call('POST', '/v1/runs', { agentId, actionId: 'big' });
    const replies = await Promise.all(Array.from({ length: 14 }, big));
    // Ten fit, and each replica keeps the one that crosses the limit.
    expect([10, 11, 12]).toContain(replies.filter(({ body }) => body.result).length);
    expect((await untilRefused(big, 3)).detail).toContain('WAKIL_MAX_RESULT_BYTES_PER_HOUR');
  });

  it('has only so many runs in flight', async () => {
    let release;
    const held = new Promise((resolve) => (release = resolve));
    const request = { url: api.on('/held', () => held), timeoutMs: 30_000 };
    const id = await publish({ actions: [{ id: 'held', type: 'http', name: 'Held', request }] });
    const visitor = await visitorOf(id);
    const start = () => visitor.call('POST', '/v1/runs', { agentId: id, actionId: 'held' });
    const runs = Array.from({ length: 257 }, start);
    expect((await Promise.race(runs)).body.detail).toContain('128 runs at once');
    release({});
    await Promise.all(runs);
    expect((await start()).body.status).toBe('completed');
  });

  it('makes only so many requests', async () => {
    const visitor = await visitorOf(agentId);
    const { accepted, detail } = await untilRefused(() => visitor.call('POST', '/v1/runs', {}), 301);
    expect([accepted > 290, detail]).toEqual([true, expect.stringContaining('300 requests a minute')]);
  });

  it('has its messages counted over all replicas', async () => {
    const talk = await publish(flow(ask('q')));
    const chat = chatOf(await visitorOf(talk), talk);
    const say = () => chat.post({ messages: [{ role: 'user', content: 'Hello' }] });
    expect((await untilRefused(say, 31)).accepted).toBe(30);
  });
});
