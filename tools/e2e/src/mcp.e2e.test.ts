import { useBank } from './bank';
import { admin, Client, eventually, keyFor, nobody, publish, replicated, visitorOf } from './client';
import { connect, type Era, pageOf } from './mcp-client';

const bank = useBank();
const { api } = bank;
const yes = { action: 'accept', content: { confirm: true } };
let agentId: string;

beforeAll(async () => {
  const open = (id: string, method: string, path: string, more = {}) =>
    bank.action(id, method, path, { private: false, ...more, request: { headers: {} } });
  api.on('/orders/*', ({ path }) => `{"id":${path.split('/')[2]}}`);
  api.on('/big', () => ({ text: '届'.repeat(20_000) }));
  api.on('/gifts/*', ({ path }, response) =>
    path.endsWith('lost') ? response.writeHead(502).end() : { ok: true },
  );
  agentId = await publish(
    bank.agent(
      {},
      open('order', 'GET', '/orders/<id>', {
        whenToUse: 'To look up an order.',
        args: [{ name: 'id', type: 'number', required: true }],
      }),
      open('big', 'GET', '/big'),
      open('gift', 'POST', '/gifts/<to>', { confirm: { title: 'Send a gift?' } }),
      bank.action('ping', 'POST', '/users/<user_id>/ping', { confirm: { enabled: false } }),
      { id: 'open_form', type: 'page', name: 'Open', function: 'open' },
    ),
  );
});

/** A request of the current revision, as text, for what the official client would not send. */
function rawCall(by: Client, name: string, args: string, more = {}) {
  const _meta = {
    'io.modelcontextprotocol/protocolVersion': '2026-07-28',
    'io.modelcontextprotocol/clientCapabilities': { elicitation: { form: {} } },
  };
  const params = JSON.stringify({ name, _meta, ...more }).replace('{', `{"arguments":${args},`);
  return by.call(
    'POST',
    `/mcp/${agentId}`,
    `{"jsonrpc":"2.0","id":1,"method":"tools/call","params":${params}}`,
    {
      accept: 'application/json, text/event-stream',
      'mcp-protocol-version': '2026-07-28',
      'mcp-method': 'tools/call',
      'mcp-name': name,
    },
  );
}

describe.each<Era>(['current', '2025'])('a %s MCP client', (era) => {
  it('lists the HTTP actions as tools, without those of the login or the page', async () => {
    const tools = await (await connect(agentId, await keyFor('runner'), { era })).tools();
    expect(tools.map(({ name }) => name)).toEqual(['balance', 'transfer', 'order', 'big', 'gift', 'ping']);
    expect(tools[2]).toMatchObject({
      description: 'To look up an order.',
      inputSchema: { properties: { id: { type: 'number' } }, required: ['id'] },
      annotations: { readOnlyHint: true, destructiveHint: false },
    });
    expect(tools[1].annotations).toMatchObject({ readOnlyHint: false, destructiveHint: true });
  });

  it('makes a run that is on record, and its token goes no further', async () => {
    const key = await keyFor('runner');
    const { isError, text, run } = await (await connect(agentId, key, { era })).call('order', { id: 7 });
    expect([isError, text]).toEqual([false, '{"id":7}']);
    expect(JSON.stringify(api.requests('/orders'))).not.toContain(key.token);
    expect(await eventually(() => admin.ok('GET', `/v1/audit/runs/${run.id}`))).toMatchObject({
      actionId: 'order',
      startedBy: `key:${key.id}`,
    });
  });

  it('is told of bad arguments, a cut result, and what it may not call', async () => {
    const mcp = await connect(agentId, admin, { era });
    expect(await mcp.call('order')).toMatchObject({
      isError: true,
      text: expect.stringContaining('args.id'),
    });
    expect((await mcp.call('big')).text).toMatch(/届\n\[Cut/);
    expect((await mcp.call('balance')).text).toContain('session token');
    for (const name of ['log_in', 'refresh', 'log_out', 'open_form'])
      await expect(mcp.call(name)).rejects.toThrow('no tool');
  });

  it('has a write confirmed on a link, and gets its outcome by calling again', async () => {
    const mcp = await connect(agentId, await visitorOf(agentId), { era });
    const to = `link-${era}`;
    expect((await mcp.call('gift', { to, confirm: true })).text).toContain('args.confirm: is not known');
    const asked = await mcp.call('gift', { to });
    const page = pageOf(asked.text);
    expect((await fetch(page.url)).headers.get('content-security-policy')).toContain(
      "frame-ancestors 'none'",
    );
    expect(await page.card()).toMatchObject({ lines: [{ label: 'to', value: to }] });
    await page.visit({ approved: true });
    expect((await mcp.call('gift', { to })).run).toEqual({ ...asked.run, status: 'waiting' });
    expect(api.requests(`/gifts/${to}`)).toHaveLength(0);

    await Promise.all([page.decide(true), page.decide(true)]);
    expect(await mcp.call('gift', { to })).toMatchObject({
      isError: false,
      text: expect.stringMatching(/^\{"ok":true\}\n.*started nothing new/),
    });
    expect((await mcp.call('gift', { to })).run.id).not.toBe(asked.run.id);
    expect(api.requests(`/gifts/${to}`)).toHaveLength(1);
  });

  it('has the visitor log in on a link, which then logs nobody else in', async () => {
    const { visitor, user, sent, post } = await bank.customer(agentId);
    const mcp = await connect(agentId, visitor, { era });
    const asked = await mcp.call('ping');
    expect(asked.text).not.toContain(visitor.token);
    const page = pageOf(asked.text);
    const logIn = async (pass: string) => (await page.submit('login', { user, pass })).status;
    expect([await logIn('wrong'), await logIn('marker-password'), await logIn('marker-password')]).toEqual([
      401, 200, 409,
    ]);
    expect((await page.card()).status).toBe('completed');
    expect((await mcp.call('ping')).run).toEqual({ id: asked.run.id, status: 'completed' });
    expect(sent('ping')).toHaveLength(1);
    expect((await mcp.call('balance')).text).toContain(`/users/${user}/balance`);

    await post('logout');
    expect(await logIn('marker-password')).toBe(409);
    expect((await mcp.call('balance')).run.waitingFor).toBe('login');
  });
});

describe('a client with elicitation', () => {
  it.each([
    ['yes', yes, 'completed', 1],
    ['unticked', { action: 'accept', content: { confirm: false } }, 'cancelled', 0],
    ['declined', { action: 'decline' }, 'cancelled', 0],
    ['dismissed', { action: 'cancel' }, 'cancelled', 0],
  ])('asks the person, who says: %s', async (to, answer, status, requests) => {
    const person = jest.fn(() => answer);
    const mcp = await connect(agentId, await visitorOf(agentId), { elicitation: { form: {} }, person });
    expect((await mcp.call('gift', { to })).run.status).toBe(status);
    expect(person.mock.calls).toMatchObject([[{ message: `Send a gift?\nto: ${to}` }]]);
    expect(api.requests(`/gifts/${to}`)).toHaveLength(requests);
  });

  it('says that a write may have taken effect', async () => {
    const mcp = await connect(agentId, admin, { elicitation: {}, person: () => yes });
    expect(await mcp.call('gift', { to: 'lost' })).toMatchObject({
      text: expect.stringContaining('outcome unknown'),
      run: { outcomeUnknown: true },
    });
  });

  it('opens the login link, then asks for the yes itself', async () => {
    const { visitor, user, sent } = await bank.customer(agentId);
    const modes: string[] = [];
    async function person({ mode, url }) {
      modes.push(mode);
      if (mode === 'form') return yes;
      const page = pageOf(url);
      await page.submit('login', { user, pass: 'marker-password' });
      expect(await page.decide(true)).toBeUndefined();
      expect(sent('transfer')).toHaveLength(0);
      return { action: 'accept' };
    }
    const mcp = await connect(agentId, visitor, { elicitation: { form: {}, url: {} }, person });
    expect((await mcp.call('transfer')).run.status).toBe('completed');
    expect([modes, sent('transfer').length]).toEqual([['url', 'form'], 1]);
  });

  it('has a yes count once, for the arguments shown and the caller asked', async () => {
    const visitor = await visitorOf(agentId);
    const args = '{"to":"once\\nto: x"}';
    const inputResponses = { person: yes };
    const { requestState, inputRequests } = (await rawCall(visitor, 'gift', args, { inputResponses })).body
      .result;
    expect(inputRequests.person.params.message).toBe('Send a gift?\nto: once\\nto: x');
    const retry = (by: Client, given: string) => rawCall(by, 'gift', given, { requestState, inputResponses });
    expect((await retry(visitor, '{"to":"once-more"}')).body.error.code).toBe(-32602);
    expect((await retry(await visitorOf(agentId), args)).body.error.code).toBe(-32602);
    expect(api.requests('/gifts/once')).toHaveLength(0);
    for (const { body } of await Promise.all([retry(visitor, args), retry(visitor, args)]))
      expect(body.result.isError).toBe(false);
    expect(api.requests('/gifts/once')).toHaveLength(1);
  });
});

describe('the MCP endpoint', () => {
  it('keeps every digit of a long number', async () => {
    const { body } = await rawCall(admin, 'order', '{"id":9123456789012345677}');
    expect(body.result.content[0].text).toBe('{"id":9123456789012345677}');
  });

  it('takes no yes from a key without the grant, and none on the link of a revoked key', async () => {
    const plain = await connect(agentId, await keyFor('runner'), { elicitation: {}, person: () => yes });
    expect((await plain.call('gift', { to: 'keys' })).text).toMatch(/lacks the grant "confirm"[^/]*$/);
    const granted = await keyFor('runner', ['confirm']);
    const page = pageOf((await (await connect(agentId, granted)).call('gift', { to: 'keys' })).text);
    const { interruptId } = await page.card();
    await admin.ok('DELETE', `/v1/keys/${granted.id}`);
    await replicated();
    expect((await page.visit({ approved: true, interruptId })).status).toBe(404);
    expect(api.requests('/gifts/keys')).toHaveLength(0);
  });

  it("refuses another agent's visitor, a strange origin, a body that is no request, and a broken link", async () => {
    const post = (by: Client, body?: unknown, headers = {}) =>
      by.call('POST', `/mcp/${agentId}`, body, { accept: 'application/json, text/event-stream', ...headers });
    expect((await post(await visitorOf(await publish({})), {})).status).toBe(404);
    expect((await post(admin, {}, { origin: 'https://elsewhere.example' })).status).toBe(403);
    for (const body of [{}, [], 'null', '{']) expect((await post(admin, body)).status).toBe(400);
    for (const link of ['', 'abc', 'x'.repeat(300)])
      expect((await nobody.call('POST', '/mcp/links/run', { link })).status).toBe(404);
  });
});
