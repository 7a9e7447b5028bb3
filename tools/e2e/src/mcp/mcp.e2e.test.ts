import { useBank } from '../harness/stand-ins/bank';
import {
  admin,
  Client,
  eventually,
  keyFor,
  nobody,
  publish,
  replicated,
  visitorOf,
} from '../harness/clients/client';
import { connect, type Era, pageOf } from '../harness/clients/mcp';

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

  it('is refused a write that it cannot ask about, and is given no link', async () => {
    const mcp = await connect(agentId, await visitorOf(agentId), { era });
    const to = `link-${era}`;
    expect((await mcp.call('gift', { to, confirm: true })).text).toContain('args.confirm: is not known');
    const refused = await mcp.call('gift', { to });
    expect(refused).toMatchObject({ isError: true, run: { status: 'cancelled' } });
    expect(refused.text).toMatch(/^Nothing was done.*with elicitation/);
    expect(refused.whole).not.toContain('/mcp/links');
    expect(api.requests(`/gifts/${to}`)).toHaveLength(0);
  });

  it('is given no link to log in on, and acts once its own service has logged the session in', async () => {
    const { visitor, user, sent, logIn } = await bank.customer(agentId);
    const mcp = await connect(agentId, visitor, { era });
    const refused = await mcp.call('ping');
    expect(refused.text).toMatch(/^Nothing was done.*its \/login route/);
    expect(refused.whole).not.toContain('/mcp/links');
    await logIn();
    expect((await mcp.call('balance')).text).toContain(`/users/${user}/balance`);
    expect(sent('ping')).toHaveLength(0);
  });
});

describe('a client with elicitation', () => {
  it.each([
    ['yes', yes, 'completed', 1],
    ['unticked', { action: 'accept', content: { confirm: false } }, 'cancelled', 0],
    ['nothing', { action: 'accept' }, 'cancelled', 0],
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

  it('gives each of those who share a key their own run', async () => {
    const key = await keyFor('runner', ['confirm']);
    const give = async (person) =>
      (await connect(agentId, key, { elicitation: {}, person })).call('gift', { to: 'shared' });
    let second;
    // The second person comes and declines while the first is still reading.
    const first = await give(async () => {
      second = await give(() => ({ action: 'decline' }));
      return yes;
    });
    expect([first.run.status, second.run.status]).toEqual(['completed', 'cancelled']);
    expect(api.requests('/gifts/shared')).toHaveLength(1);
  });

  it('has a write confirmed on a link that only the client sees', async () => {
    async function person({ url }) {
      const page = pageOf(url);
      expect((await fetch(url)).headers.get('content-security-policy')).toContain("frame-ancestors 'none'");
      expect(await page.card()).toMatchObject({ lines: [{ label: 'to', value: 'opened' }] });
      await page.visit({ approved: true });
      expect(api.requests('/gifts/opened')).toHaveLength(0);
      await Promise.all([page.decide(true), page.decide(true)]);
      return { action: 'accept' };
    }
    const mcp = await connect(agentId, await visitorOf(agentId), { elicitation: { url: {} }, person });
    expect(await mcp.call('gift', { to: 'opened' })).toMatchObject({ isError: false, text: '{"ok":true}' });
    expect(api.requests('/gifts/opened')).toHaveLength(1);
  });

  it("logs in on a link once the page's code is typed, then asks for the yes itself", async () => {
    const { visitor, user, sent, isLoggedIn } = await bank.customer(agentId);
    const asked: string[] = [];
    let page, code;
    const logIn = (pass: string) => page.submit('login', { user, pass });
    async function person({ url, message, requestedSchema }) {
      asked.push(url ? 'link' : message.split(/[.,\n]/)[0]);
      if (url) {
        page = pageOf(url);
        expect((await logIn('wrong')).status).toBe(401);
        ({ code } = (await logIn('marker-password')).body);
        return { action: 'accept' };
      }
      if (requestedSchema.properties.code) {
        expect(await isLoggedIn()).toBe(false);
        return {
          action: 'accept',
          content: { code: asked.length === 2 ? '1' : code.replace(/..../, '$& ') },
        };
      }
      expect(await page.decide(true)).toBeUndefined();
      expect(sent('transfer')).toHaveLength(0);
      return yes;
    }
    const mcp = await connect(agentId, visitor, { elicitation: { form: {}, url: {} }, person });
    expect((await mcp.call('transfer')).run.status).toBe('completed');
    expect(asked).toEqual([
      'link',
      'Log in on the page in your browser',
      'That code was not right',
      'transfer',
    ]);
    expect([sent('transfer').length, (await logIn('marker-password')).status]).toEqual([1, 409]);
  });

  it('gives no login to one who passes the link on and guesses at the code', async () => {
    const { visitor, user, isLoggedIn } = await bank.customer(agentId);
    const guesses = ['1', '2', '3', '4', '5'];
    async function person({ url }) {
      if (url) guesses.push((await pageOf(url).submit('login', { user, pass: 'marker-password' })).body.code);
      return guesses.length
        ? { action: 'accept', content: url ? undefined : { code: guesses.shift() } }
        : { action: 'cancel' };
    }
    const mcp = await connect(agentId, visitor, { elicitation: { form: {}, url: {} }, person });
    expect([(await mcp.call('balance')).run.status, await isLoggedIn()]).toEqual(['cancelled', false]);
  });

  it('cancels its run before the client gives up asking', async () => {
    const person = ({ url }) => ({ action: 'accept', content: url ? undefined : { code: '1' } });
    const mcp = await connect(agentId, await visitorOf(agentId), {
      elicitation: { form: {}, url: {} },
      person,
    });
    expect(await mcp.call('balance')).toMatchObject({
      run: { status: 'cancelled' },
      text: expect.stringContaining('in time'),
    });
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
    let status;
    async function person({ url }) {
      const { interruptId } = await pageOf(url).card();
      await admin.ok('DELETE', `/v1/keys/${granted.id}`);
      await replicated();
      ({ status } = await pageOf(url).visit({ approved: true, interruptId }));
      return { action: 'accept' };
    }
    const mcp = await connect(agentId, granted, { elicitation: { url: {} }, person });
    await expect(mcp.call('gift', { to: 'keys' })).rejects.toThrow();
    expect(status).toBe(404);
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
