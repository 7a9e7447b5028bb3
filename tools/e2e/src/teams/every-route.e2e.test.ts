import { randomUUID } from 'node:crypto';
import { channelFor, useMessenger } from '../harness/stand-ins/messengers/channels';
import { ask, chatOf, flow } from '../harness/clients/chat';
import {
  admin,
  type Client,
  eventually,
  memberKey,
  nobody,
  replicated,
  staffMember,
  unique,
  visitorOf,
} from '../harness/clients/client';
import { upload } from '../harness/clients/knowledge';
import { useUpstream } from '../harness/stand-ins/upstream';

// The red team has one of everything, and each of its names and texts holds RED. The blue team then tries every route.

const api = useUpstream();
const line = useMessenger('line');
const RED = unique('red');
const blue = unique('blue');
const [agentId, sourceId, secret, ownAgent] = [
  `${RED}_agent`,
  `${RED}_source`,
  `${RED}_KEY`,
  `${blue}_agent`,
];
const url = api.on('/teams', () => [{ id: 1, title: RED }]);
const request = { url, headers: { 'X-Key': `{{secrets.${secret}}}` } };
const read = { id: 'read', type: 'http', name: 'Read', request };
const write = { ...read, id: 'write', request: { ...request, method: 'POST' }, approval: { when: 'true' } };
const chat = { threadId: 'thread', messages: [] };

const red: Record<string, string> = {};
let channel: Record<string, string>;
let callers: Record<string, Client>;

beforeAll(async () => {
  const [builder, runner] = await Promise.all([memberKey('builder', [RED]), memberKey('runner', [RED])]);
  await builder.ok('PUT', `/v1/secrets/${secret}`, { value: `${RED}-value`, hosts: ['127.0.0.1'] });
  await replicated();
  red.sha256 = (await upload('a.csv', `id,title\n1,${RED} kettle`, {}, sourceId, builder)).file.sha256;
  await builder.ok('PUT', `/v1/knowledge/${sourceId}/answers/one`, { question: 'Kettle?', text: RED });
  const agent = {
    name: RED,
    allowedHosts: ['127.0.0.1'],
    mcp: { oauth: false },
    actions: [read, write],
    channels: [(channel = await channelFor(line.platform, builder))],
    ...flow(
      ask('find'),
      {
        id: 'find',
        type: 'search',
        sources: [sourceId],
        query: '{{q.text}}',
        next: 'person',
        onEmpty: 'person',
      },
      { id: 'person', type: 'handoff', next: 'q' },
    ),
  };
  await builder.ok('PUT', `/v1/agents/${agentId}`, agent);
  await builder.ok('POST', `/v1/agents/${agentId}/publish`);
  await builder.ok('PUT', `/v1/agents/${agentId}`, { ...agent, publishing: { needsApproval: true } });
  red.request = (await builder.ok('POST', `/v1/agents/${agentId}/publish`)).requestId;
  await replicated();
  const visitor = await visitorOf(agentId, runner);
  red.session = visitor.id;
  await chatOf(visitor, agentId, 'thread').say('zebra');
  red.transcript = (await builder.ok('GET', `/v1/conversations/${agentId}/transcripts`)).items[0].id;
  line.platform.connect(`${admin.url}/v1/channels/${agentId}/line`);
  line.platform.misbehave('refuse');
  await line.platform.person().say('zebra');
  await eventually(async () => {
    const { items } = await builder.ok('GET', '/v1/channels/undelivered');
    expect(items).toMatchObject([{ status: 'failed' }]);
    red.undelivered = items[0].id;
  });
  await runner.ok('POST', '/v1/runs', { agentId, actionId: 'read' });
  red.run = (await runner.ok('POST', '/v1/runs', { agentId, actionId: 'write' })).id;
  expect((await runner.ok('POST', `/v1/runs/${red.run}/confirm`)).waitingFor).toBe('approval');
  // The log files an action's Test under the action's id, which here is that of blue's agent.
  await builder.ok('POST', '/v1/agents/test', { action: { ...read, id: ownAgent } });

  const roles = ['builder', 'runner', 'operator', 'auditor'];
  const keys = await Promise.all(roles.map(async (role) => [role, await memberKey(role, [blue])]));
  callers = { ...Object.fromEntries(keys), person: await staffMember('builder', [blue]) };
  await callers.builder.ok('PUT', `/v1/agents/${ownAgent}`, {
    name: 'Blue',
    allowedHosts: ['127.0.0.1'],
    actions: [{ ...read, request: { url } }],
  });
  await callers.builder.ok('POST', `/v1/agents/${ownAgent}/publish`);
  await replicated();
  callers.visitor = await visitorOf(ownAgent, callers.runner);
  await eventually(async () =>
    expect((await builder.ok('GET', `/v1/audit/runs/${red.run}`)).waitingFor).toBe('approval'),
  );
});

interface Try {
  query?: string;
  body?: unknown;
  /** In place of the route's path with red's ids. */
  path?: string;
  /** It is answered, with nothing of red's. To an admin, the same request shows red's things. */
  isFiltered?: true;
  /** It is answered, and holds nothing of any team's. */
  isOpen?: true;
}

const REFUSED: Try[] = [{}];
const OPEN: Try[] = [{ isOpen: true }];
const sent = (...bodies: unknown[]): Try[] => bodies.map((body) => ({ body }));
const listed = (query = ''): Try[] => [{ query, isFiltered: true }, { query: `${query}&agentId=${agentId}` }];
const each = (tries: Try[], routes: string) =>
  Object.fromEntries(
    routes
      .trim()
      .split(/\s*[,\n]\s*/)
      .map((route) => [route, tries]),
  );

function table(): Record<string, Try[]> {
  const transcript = '/v1/conversations/{agentId}/transcripts/{id}';
  const sources = [
    { name: 'x', request },
    { name: 'x', request, team: RED },
    { name: 'x', file: { name: 'a.csv', sha256: red.sha256 } },
  ];
  const drafts = [
    { name: 'x', team: RED },
    { name: 'x', actions: [read] },
    ...['secret', 'token', 'verifyToken'].map((field) => ({
      name: 'x',
      channels: [
        {
          type: 'whatsapp',
          secret: 'A',
          token: 'B',
          verifyToken: 'C',
          phoneNumberId: '1',
          [field]: channel.token,
        },
      ],
    })),
    { name: 'x', model: { url, name: 'm', secret } },
    { name: 'x', actions: [{ id: 'find', type: 'knowledge', name: 'Find', sources: [sourceId] }] },
  ];
  const value = { value: 'mine', hosts: ['blue.example'] };
  return {
    // A member has no more on these than anybody, who needs no key for them.
    ...each(
      OPEN,
      `GET /, GET /healthz, GET /readyz, GET /openapi.json, GET /widget.js
       GET /studio, GET /studio/{path}, GET /studio/assets/{file}, GET /mcp/links/page, GET /v1/channels/links/page
       GET /v1/staff/sign-in, GET /v1/staff/me, GET /v1/sessions/oauth/start, GET /v1/sessions/oauth/callback/{agentId}
       GET /oauth/{agentId}/authorize, POST /oauth/{agentId}/revoke, GET /mcp/{agentId}`,
    ),
    ...each(
      REFUSED,
      `GET /.well-known/oauth-authorization-server/oauth/{agentId}, GET /.well-known/oauth-protected-resource/mcp/{agentId}
       GET /metrics, GET /v1/sessions/oauth/addresses/{agentId}
       GET /v1/agents/{id}, DELETE /v1/agents/{id}, GET /v1/agents/{id}/check, GET /v1/agents/{id}/diff
       POST /v1/agents/{id}/publish, GET /v1/agents/{id}/versions, GET /v1/agents/{id}/versions/{version}
       POST /v1/agents/{id}/actions/{actionId}/stop, POST /v1/agents/{id}/actions/{actionId}/resume
       GET /v1/agents/{id}/publish-requests
       GET /v1/audit/runs/{id}, GET /v1/audit/checkpoint, POST /v1/audit/verify, GET /v1/audit/dead-letters
       GET /v1/conversations/{agentId}/transcripts, GET ${transcript}, GET ${transcript}/runs, GET ${transcript}/test
       GET ${transcript}/visitor, POST ${transcript}/take, POST ${transcript}/resolve
       GET /v1/conversations/{agentId}/threads/{threadId}, GET /v1/conversations/{agentId}/threads/{threadId}/changes
       GET /v1/conversations/{agentId}/unanswered, GET /v1/conversations/{agentId}/unanswered/groups
       GET /v1/conversations/{agentId}/usage
       GET /v1/knowledge/{id}, DELETE /v1/knowledge/{id}, GET /v1/knowledge/{id}/file, GET /v1/knowledge/{id}/records
       POST /v1/knowledge/{id}/sync, GET /v1/knowledge/{id}/syncs, GET /v1/knowledge/{id}/answers
       DELETE /v1/knowledge/{id}/answers/{answerId}, DELETE /v1/secrets/{name}
       GET /v1/runs/{id}, POST /v1/runs/{id}/approve, POST /v1/runs/{id}/reject, POST /v1/runs/{id}/confirm
       POST /v1/runs/{id}/cancel, POST /v1/runs/{id}/claim, POST /v1/runs/{id}/result
       GET /v1/sessions/{id}, POST /v1/sessions/{id}/logout, POST /v1/sessions/{id}/context, POST /v1/sessions/{id}/login
       POST /v1/sessions/{id}/verify
       POST /v1/channels/{agentId}/{type}/check
       POST /v1/channels/{agentId}/undelivered/{id}/resend, DELETE /v1/channels/{agentId}/undelivered/{id}`,
    ),
    // For an admin alone, who is in no team.
    ...each(
      REFUSED,
      `GET /v1/keys, POST /v1/keys, DELETE /v1/keys/{id}, POST /v1/backup
       GET /v1/staff, POST /v1/staff, PATCH /v1/staff/{id}, DELETE /v1/staff/{id}, GET /v1/staff/first-run
       GET /v1/sessions, DELETE /v1/sessions/{id}, POST /v1/sessions/erasures
       DELETE /v1/audit/dead-letters/{id}, POST /v1/audit/dead-letters/{id}/replay
       GET /v1/webhooks, GET /v1/webhooks/{id}, PUT /v1/webhooks/{id}, DELETE /v1/webhooks/{id}
       POST /v1/webhooks/{id}/pause, POST /v1/webhooks/{id}/resume, POST /v1/webhooks/{id}/rotate
       POST /v1/webhooks/{id}/test, POST /v1/webhooks/{id}/replay, GET /v1/webhooks/{id}/deliveries
       POST /v1/webhooks/{id}/deliveries/{deliveryId}/replay`,
    ),
    // These take a password, a code or a ticket, and a team's key stands for none.
    ...each(
      [{ body: {}, isOpen: true }],
      `POST /v1/staff/first-run, POST /v1/staff/sign-in, POST /v1/staff/sign-in/oidc, POST /v1/staff/sign-in/oidc/finish
       POST /v1/staff/me/password, POST /mcp/links/run, POST /v1/sessions/links, POST /v1/sessions/links/oauth
       POST /v1/sessions/oauth/finish, POST /oauth/{agentId}/consent, POST /oauth/{agentId}/describe
       POST /oauth/{agentId}/login, POST /oauth/{agentId}/provider, POST /oauth/{agentId}/provider/outcome
       POST /oauth/{agentId}/register, POST /oauth/{agentId}/token, POST /v1/channels/links/visit
       POST /v1/channels/{agentId}/line, POST /v1/channels/{agentId}/whatsapp`,
    ),
    ...each(
      [{ isFiltered: true }],
      `GET /v1/agents, GET /v1/secrets, GET /v1/secrets/uses, GET /v1/knowledge, GET /v1/staff/names
       GET /v1/conversations/agents`,
    ),
    ...each(listed(), 'GET /v1/audit/figures, GET /v1/conversations/figures'),
    'GET /v1/audit/runs': [
      ...listed('limit=1000'),
      { query: `conversationId=${red.transcript}`, isFiltered: true },
    ],
    ...each(
      [
        ...listed(`subject=agent/${agentId}`),
        { query: `subject=action/${ownAgent}`, isFiltered: true },
        { query: `subject=action/${ownAgent}&agentId=${ownAgent}`, isFiltered: true },
        { query: `subject=secret/${secret}`, isFiltered: true },
        { query: `sessionId=${red.session}`, isFiltered: true },
        ...OPEN,
      ],
      'GET /v1/audit/entries, GET /v1/audit/export, GET /v1/audit/events',
    ),
    'GET /v1/conversations': listed(),
    'GET /v1/channels/undelivered': [{ isFiltered: true }, { query: `agentId=${agentId}`, isFiltered: true }],
    'GET /v1/channels/{agentId}/whatsapp': [
      { query: 'hub.mode=subscribe&hub.verify_token=x&hub.challenge=1' },
    ],
    'GET /v1/sessions/embeds/{agentId}': [{ query: 'origin=https://blue.example' }],
    'GET /v1/conversations/inbox': [...OPEN, { query: `agentId=${agentId}`, isFiltered: true }],
    'GET /v1/runs': [
      { query: 'needs=approval', isOpen: true },
      { query: `needs=approval&agentId=${agentId}`, isFiltered: true },
    ],
    'GET /v1/audit/replay': [{ query: `agentId=${agentId}&actionId=write` }],
    ...each(
      REFUSED,
      'POST /v1/agents/{id}/publish-requests/{requestId}/approve, POST /v1/agents/{id}/publish-requests/{requestId}/reject',
    ),
    'PUT /v1/agents/{id}': [
      ...sent({ name: 'x' }, { name: 'x', team: blue }),
      ...drafts.map((body) => ({ path: `/v1/agents/${ownAgent}`, body })),
    ],
    'POST /v1/agents/{id}/check': sent({ name: 'x' }),
    'POST /v1/agents/{id}/rollback': sent({ version: 1 }),
    'POST /v1/agents/{id}/actions/{actionId}/try': [
      { body: {} },
      {
        path: `/v1/agents/${ownAgent}/actions/write/try`,
        body: { agent: { name: 'x', team: RED, allowedHosts: ['127.0.0.1'], actions: [write] } },
      },
    ],
    'POST /v1/agents/test': sent({ action: read }),
    'POST /v1/agents/import': [
      { body: { format: 'curl', text: `curl ${url} -H 'X-Api-Key: abcdef123456'` }, isOpen: true },
    ],
    'PUT /v1/secrets/{name}': [
      ...sent(value, { ...value, team: blue }),
      { path: `/v1/secrets/${blue}`, body: { ...value, team: RED } },
    ],
    'PUT /v1/secrets/{name}/team': sent({ team: blue }, {}),
    'PUT /v1/knowledge/{id}': [
      ...sent({ name: 'x', request: { url } }, { name: 'x', team: blue, request: { url } }),
      ...sources.map((body) => ({ path: `/v1/knowledge/${blue}`, body })),
    ],
    'POST /v1/knowledge/test': sent(...sources),
    'POST /v1/knowledge/search': sent({ sources: [sourceId], query: 'kettle' }),
    'POST /v1/knowledge/files': [{ body: Buffer.from('blue'), isOpen: true }],
    'PUT /v1/knowledge/{id}/answers/{answerId}': sent({ question: 'Kettle?', text: 'No' }),
    'POST /v1/conversations/{agentId}': sent(chat),
    'POST /v1/conversations/{agentId}/preview': sent(chat),
    'POST /v1/conversations/{agentId}/model/test': [
      { body: { model: {} } },
      { path: `/v1/conversations/${ownAgent}/model/test`, body: { model: { url, name: 'm', secret } } },
    ],
    'PUT /v1/conversations/{agentId}/threads/{threadId}/ratings': sent({
      messageId: randomUUID(),
      verdict: 'good',
    }),
    'POST /v1/conversations/{agentId}/unanswered/close': sent({ ids: [randomUUID()] }),
    ...each(sent({ text: 'Hello' }), `POST ${transcript}/messages, POST ${transcript}/notes`),
    'POST /v1/runs': sent(
      { agentId, actionId: 'read' },
      { agentId: ownAgent, actionId: 'read', sessionId: red.session },
    ),
    'POST /v1/runs/{id}/settle': sent({ status: 'completed' }),
    'POST /mcp/{agentId}': sent({ jsonrpc: '2.0', id: 1, method: 'tools/list' }),
    'POST /v1/sessions': sent({ agentId }),
    'POST /v1/sessions/{id}/identify': sent({ jwt: 'a.b.c' }),
    'POST /v1/sessions/{id}/oauth': sent({}),
    // Last, since it ends the person's sign-in.
    'POST /v1/staff/me/sign-out': OPEN,
  };
}

/** The route's path, aimed at red's things. */
function aimed(path: string): string {
  const ids = {
    agents: agentId,
    knowledge: sourceId,
    runs: red.run,
    sessions: red.session,
    transcripts: red.transcript,
    undelivered: red.undelivered,
  };
  const others = {
    type: 'line',
    agentId,
    name: secret,
    actionId: 'read',
    version: '1',
    requestId: red.request,
    threadId: 'thread',
    answerId: 'one',
  };
  return path
    .replace(/([\w-]+)\/\{id\}/, (_, kind) => `${kind}/${ids[kind] ?? randomUUID()}`)
    .replace(/\{(\w+)\}/g, (_, name) => others[name] ?? 'x');
}

/** Where a route names an agent and a thing of it, red's thing is also tried under blue's own agent. */
function alsoUnderOwnAgent(template: string, tries: Try[]): Try[] {
  if (!/\{agentId\}.*\{id\}/.test(template)) return tries;
  const path = aimed(template.replace('{agentId}', ownAgent));
  return tries.flatMap((one) => [one, { ...one, path }]);
}

/** All that red has, as an admin reads it. */
const redThings = () =>
  Promise.all(
    [
      ...['', '/versions', '/publish-requests'].map((part) => `/v1/agents/${agentId}${part}`),
      ...['', '/answers', '/syncs'].map((part) => `/v1/knowledge/${sourceId}${part}`),
      `/v1/audit/entries?subject=secret/${secret}`,
      `/v1/runs/${red.run}`,
      `/v1/channels/undelivered?agentId=${agentId}`,
      `/v1/sessions/${red.session}`,
      `/v1/conversations/${agentId}/transcripts/${red.transcript}`,
    ].map((path) => admin.ok('GET', path)),
  );

it('has a row for each route', async () => {
  const { paths } = await nobody.ok('GET', '/openapi.json');
  const routes = Object.entries<object>(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`),
  );
  expect(Object.keys(table()).sort()).toEqual(routes.sort());
});

it('gives another team nothing by any route, and lets it change nothing', async () => {
  const [before, calls] = [await redThings(), api.requests('/teams').length];
  const wrong: string[] = [];
  for (const [route, tries] of Object.entries(table())) {
    const [method, template] = route.split(' ');
    for (const { path = aimed(template), query, body, isFiltered, isOpen } of alsoUnderOwnAgent(
      template,
      tries,
    )) {
      const address = query ? `${path}?${query}` : path;
      const replies = await Promise.all(
        Object.values(callers).map((caller) => caller.call(method, address, body)),
      );
      const note = (what: string) => wrong.push(`${method} ${address} ${what}`.slice(0, 400));
      for (const [index, { status, text, body: problem }] of replies.entries()) {
        const reply = `as ${Object.keys(callers)[index]}: ${status} ${text}`;
        // A refusal may repeat a name that it was given. A 400 would mean that the row never reached the guard.
        const isRefused = [403, 404].includes(status) || problem?.code === 'invalid_definition';
        if (!isFiltered && !isOpen ? !isRefused : status >= 500 || (status < 400 && text.includes(RED)))
          note(reply);
      }
      if (!isFiltered) continue;
      if (!replies.some(({ status }) => status === 200)) note('is refused, and not filtered');
      if (!(await admin.call(method, address)).text.includes(RED)) note('has nothing to hide');
    }
  }
  expect(wrong).toEqual([]);
  expect(await redThings()).toEqual(before);
  expect(api.requests('/teams')).toHaveLength(calls);
});
