import fc from 'fast-check';
import { useBank } from '../harness/stand-ins/bank';
import { admin, type Client, publish, visitorOf } from '../harness/clients/client';

const bank = useBank();
const CURRENT = '2026-07-28';
const INTERNAL_ERROR = -32603;
const METHODS =
  `initialize server/discover ping tools/list resources/list resources/read prompts/get completion/complete
  logging/setLevel subscriptions/listen tasks/get notifications/initialized notifications/cancelled constructor`.split(
    /\s+/,
  );

const text = fc.oneof(
  fc.string({ unit: 'binary', maxLength: 8 }),
  fc.constantFrom('', '\0', '\ud800', '..', '__proto__', 'toString', '{{secrets.A}}', 'x'.repeat(5000)),
);
const anything = fc.oneof(text, fc.jsonValue({ maxDepth: 2 }), fc.dictionary(text, text, { maxKeys: 2 }));
/** Mostly right, so that a message gets past the first check, and meets the later ones. */
const mostly = (right: fc.Arbitrary<unknown>) =>
  fc.oneof({ arbitrary: right, weight: 12 }, anything, fc.constant(undefined));
const oneOf = (...values: unknown[]) => mostly(fc.constantFrom(...values));
const members = (model: Record<string, fc.Arbitrary<unknown>>) => mostly(fc.record(model));
const rarely = (value: fc.Arbitrary<unknown>) =>
  fc.oneof({ arbitrary: fc.constant(undefined), weight: 5 }, value);

const capabilities = members({ elicitation: oneOf({}, { form: {} }, { url: {} }) });
const message = (isCurrent: boolean) =>
  members({
    jsonrpc: oneOf('2.0'),
    id: oneOf(0, 1, 'a'),
    method: fc.oneof(fc.constant('tools/call'), oneOf(...METHODS)),
    params: members({
      name: oneOf('find', 'order', 'balance', 'log_in'),
      arguments: members({ item: text, count: oneOf(1, -0.5, 1e308) }),
      requestState: rarely(anything),
      inputResponses: rarely(members({ person: members({ action: oneOf('accept'), content: anything }) })),
      protocolVersion: oneOf('2025-11-25'),
      capabilities,
      clientInfo: oneOf({ name: 'tests', version: '1' }),
      notifications: oneOf({ toolsListChanged: true }),
      requestId: oneOf(1),
      _meta: isCurrent
        ? members({
            'io.modelcontextprotocol/protocolVersion': oneOf(CURRENT),
            'io.modelcontextprotocol/clientCapabilities': capabilities,
          })
        : rarely(anything),
    }),
  });

/** The headers that the current revision wants to agree with the body, where the body's values fit in one. */
const headersFor = (body: any) =>
  Object.fromEntries(
    Object.entries({
      'mcp-protocol-version': CURRENT,
      'mcp-method': body?.method,
      'mcp-name': body?.params?.name,
    }).filter(([, value]) => typeof value === 'string' && /^[\w/-]{1,99}$/.test(value)),
  );

let agentId: string, callers: Client[];
beforeAll(async () => {
  bank.api.on('/items/*', () => ({}));
  const args = [
    { name: 'item', type: 'string', required: true },
    { name: 'count', type: 'number' },
  ];
  const open = { private: false, args, request: { headers: {}, query: 'count=<count>' } };
  agentId = await publish(
    bank.agent(
      {},
      bank.action('find', 'GET', '/items/<item>', open),
      bank.action('order', 'POST', '/items/<item>', open),
    ),
  );
  callers = [admin, await visitorOf(agentId)];
});

it.each([
  ['the current revision', true],
  ['2025', false],
])('answers generated messages of %s, and none with an internal error', async (_, isCurrent) => {
  const one = message(isCurrent);
  const bodies = fc.oneof({ arbitrary: one, weight: 6 }, fc.array(one, { maxLength: 3 }));
  let completedRuns = 0;
  const property = fc.asyncProperty(bodies, fc.nat(1), async (body, caller) => {
    const headers = { accept: 'application/json, text/event-stream', ...(isCurrent && headersFor(body)) };
    const reply = await callers[caller].call('POST', `/mcp/${agentId}`, JSON.stringify(body), headers);
    expect(reply.status).toBeLessThan(500);
    expect(reply.text).not.toMatch(new RegExp(`"code":${INTERNAL_ERROR}|internal_error`));
    if (reply.text.includes('"status":"completed"')) completedRuns++;
  });
  await fc.assert(property, { seed: 20270101, numRuns: 300, timeout: 10_000 });
  expect(completedRuns).toBeGreaterThan(0);
});

it.each([
  ['the current revision', true],
  ['2025', false],
])(
  "answers a plain call of %s, or one that is slightly off, as the protocol's library does",
  async (_, isCurrent) => {
    const envelope = {
      'io.modelcontextprotocol/protocolVersion': oneOf(CURRENT),
      'io.modelcontextprotocol/clientCapabilities': capabilities,
    };
    const calls = fc.record({
      id: oneOf(0, 'a', 1.5, 2 ** 53),
      name: oneOf('find', 'order', 'balance'),
      arguments: members({ item: fc.constantFrom('kettle', '急須'), count: oneOf(1) }),
      _meta: isCurrent ? members(envelope) : rarely(members({ progressToken: oneOf(1) })),
      header: rarely(
        fc.constantFrom(
          { accept: 'application/json' },
          { 'content-type': 'text/plain' },
          { 'mcp-name': 'order' },
          ...['2025-06-18', '1999-01-01', CURRENT].map((revision) => ({ 'mcp-protocol-version': revision })),
        ),
      ),
    });
    const seen = new Set<string>();
    const property = fc.asyncProperty(calls, async ({ id, header, ...params }: any) => {
      async function answer(more: object) {
        const body = { jsonrpc: '2.0', id, method: 'tools/call', params: { ...params, ...more } };
        const headers = {
          accept: 'application/json, text/event-stream',
          ...(isCurrent && headersFor(body)),
          ...header,
        };
        const reply = await admin.call('POST', `/mcp/${agentId}`, JSON.stringify(body), headers);
        const text = reply.text.replace(/[0-9a-f-]{36}|(?<="requestState":")[^"]+|(?<=page#)[^"]+/g, '…');
        return {
          status: reply.status,
          type: reply.headers.get('content-type'),
          body: text && JSON.parse(text),
        };
      }
      // A member that the protocol does not name is ignored, but makes the call go through the library.
      const [direct, byLibrary] = await Promise.all([answer({}), answer({ unnamed: true })]);
      expect(direct).toEqual(byLibrary);
      const { error, result } = direct.body;
      seen.add(error ? 'refused' : result?.inputRequests ? 'asked' : result?.isError ? 'failed' : 'done');
    });
    await fc.assert(property, { seed: 20270104, numRuns: 150 });
    expect([...seen].sort()).toEqual([...(isCurrent ? ['asked'] : []), 'done', 'failed', 'refused']);
  },
);
