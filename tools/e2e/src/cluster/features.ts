import type { useBank } from '../harness/stand-ins/bank';
import { type Client, eventually, publish, type Reply, unique, visitorOf } from '../harness/clients/client';
import { ask, chatOf, flow, tell } from '../harness/clients/chat';
import { goods, ingest } from '../harness/clients/knowledge';

/** Nothing if it worked, and else the code of the refusal, or what it was that failed. */
function faultOf({ status, body, text }: Reply): string | undefined {
  if (status >= 300) return body?.code ?? `HTTP ${status}`;
  if (body?.error) return `the run: ${body.error.code}`;
  if (body?.result?.isError) return `the tool: ${body.result.content[0].text.split(':')[0]}`;
  return text.startsWith('data:') && !text.includes('"Done"') ? 'the turn' : undefined;
}

/** One use of each thing that Wakil does, to find what an outage stops. Call it outside any test. */
export function useFeatures(bank: ReturnType<typeof useBank>) {
  const { api } = bank;
  const find = { id: 'find', type: 'knowledge', name: 'Find', sources: ['goods'] };
  const look = {
    id: 'look',
    type: 'http',
    name: 'Look',
    request: { url: api.on('/look', () => ({})), timeoutMs: 2000 },
  };
  const talk = flow(ask('done'), tell('done', 'Done'));
  const act = flow(
    ask('act'),
    { id: 'act', type: 'action', action: 'look', next: 'done' },
    tell('done', 'Done'),
  );
  let admin: Client;

  const run = (by: Client, actionId: string, args?: object) =>
    by.call('POST', '/v1/runs', { agentId: 'bank', actionId, args });
  const say = (chat: ReturnType<typeof chatOf>) =>
    chat.post({ messages: [{ id: unique('message'), role: 'user', content: 'Hello' }] });

  /** Makes the visitors and drafts that the uses need. Gives a function that tries them all, and names those that fail. */
  async function prepare() {
    const [member, guest, stranger, talker, drafts] = await Promise.all([
      bank.customer('bank', {}, admin),
      bank.customer('bank', {}, admin),
      visitorOf('bank', admin),
      visitorOf('talk', admin),
      Promise.all(
        [look, find].map(async (action) => {
          const id = unique('draft');
          await admin.ok('PUT', `/v1/agents/${id}`, {
            name: id,
            allowedHosts: ['127.0.0.1'],
            actions: [action],
          });
          return id;
        }),
      ),
    ]);
    const chats = [chatOf(talker, 'talk'), chatOf(member.visitor, 'bank')];
    await member.logIn();
    await Promise.all([member.run('look'), ...chats.map((chat) => chat.start())]);

    const uses: Record<string, () => Promise<Reply>> = {
      'public run by key': () => run(admin, 'look'),
      'public run by a known token': () => run(member.visitor, 'look'),
      'public run by a new token': () => run(stranger, 'look'),
      'private run': () => run(member.visitor, 'balance'),
      'knowledge run': () => run(admin, 'find', { query: 'kettle' }),
      MCP: () =>
        admin.call(
          'POST',
          '/mcp/bank',
          { jsonrpc: '2.0', id: 1, method: 'tools/call', params: { name: 'look' } },
          { accept: 'application/json, text/event-stream' },
        ),
      'new session': () => admin.call('POST', '/v1/sessions', { agentId: 'bank' }),
      login: () => guest.logIn(),
      chat: () => say(chats[0]),
      'action node': () => say(chats[1]),
      preview: () => say(chatOf(admin, 'talk', undefined, {})),
      search: () => admin.call('POST', '/v1/knowledge/search', { sources: ['goods'], query: 'kettle' }),
      editing: () => admin.call('PUT', `/v1/agents/${unique('draft')}`, { name: 'Draft' }),
      publishing: () => admin.call('POST', `/v1/agents/${drafts[0]}/publish`),
      'publishing with sources': () => admin.call('POST', `/v1/agents/${drafts[1]}/publish`),
      'uses of secrets': () => admin.call('GET', '/v1/secrets/uses'),
      studio: () => admin.call('GET', '/studio/'),
      widget: () => admin.call('GET', '/widget.js'),
      log: () => admin.call('GET', '/v1/audit/runs'),
    };
    return async () => {
      const tried = Object.entries(uses).map(async ([name, use]) => [name, faultOf(await use())]);
      return Object.fromEntries((await Promise.all(tried)).filter(([, fault]) => fault));
    };
  }

  /** Resolves once every use works. */
  const allWork = () => eventually(async () => expect(await (await prepare())()).toEqual({}), 90_000);

  return {
    prepare,
    allWork,
    async setUp(by: Client) {
      admin = by;
      await ingest(
        api.on('/goods', () => goods(3)),
        {},
        'goods',
        admin,
      );
      const agent = bank.agent({}, look, find);
      const actions = agent.actions.map((action) => ({ ...action, direct: true }));
      await publish({ ...agent, actions, ...act }, 'bank', admin);
      await publish(talk, 'talk', admin);
      await allWork();
    },
  };
}
