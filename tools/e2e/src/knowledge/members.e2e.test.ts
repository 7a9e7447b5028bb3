import { ask, chatOf, flow, previewOf, tell } from '../harness/clients/chat';
import { admin, eventually, faultPaths, publish, unique } from '../harness/clients/client';
import { ingest } from '../harness/clients/knowledge';
import { connect } from '../harness/clients/mcp';
import { useBank } from '../harness/stand-ins/bank';
import { type Step, useModels } from '../harness/stand-ins/chat-model';

const bank = useBank();
const newModel = useModels();

// The bank's login gives each customer the accounts "001" and 2.
const OFFERS = [
  { id: 'a', name: 'Offer A', price: 20, in_stock: true, account: '001' },
  { id: 'b', name: 'Offer B', price: 1500, in_stock: false, account: 2 },
  { id: 'c', name: 'Offer C', price: 30, in_stock: true, account: '003' },
  { id: 'd', name: 'Offer D', price: 40, in_stock: true, account: 'all' },
];
const OWN = { field: 'account', oneOf: ['all', '{{context.accounts}}'] };
const QUERY = { query: 'offer' };

let source: string;
const search = (id: string, more: object) => ({
  ...{ id, type: 'knowledge', name: id, sources: [source], topK: 10, minScore: 0 },
  ...more,
});
const members = () => search('find', { private: true, filters: [OWN], filterable: ['price', 'in_stock'] });
const idsOf = ({ result }) =>
  result.hits
    .map(({ recordId }) => recordId)
    .sort()
    .join('');

beforeAll(async () => {
  source = (await ingest(bank.api.on('/offers', () => OFFERS))).id;
  await admin.ok('PUT', `/v1/knowledge/${source}/answers/one`, { question: 'Offer?', text: 'An offer' });
});

it('is not published with filters that could not hold', async () => {
  const [id, live] = [unique('agent'), unique('live')];
  await admin.ok('PUT', `/v1/knowledge/${live}`, {
    name: live,
    request: { url: `${bank.api.origin}/<sku>` },
  });
  const filters = [
    { field: 'a', equals: '{{context.tier}}' },
    { field: 'a', differs: 'x-{{context.name}}' },
    { field: 'a', atMost: 'ten' },
    { field: 'a' },
  ];
  const node = { type: 'search', sources: [source], query: 'offer' };
  await admin.ok('PUT', `/v1/agents/${id}`, {
    ...{ name: id, allowedHosts: ['127.0.0.1'] },
    ...bank.agent(
      {},
      search('open', { filters: [OWN], filterable: ['account'] }),
      search('odd', { private: true, filters }),
      search('live', { sources: [live], private: true, filters: [OWN] }),
    ),
    ...flow({ ...node, id: 's', filters: [OWN, { field: 'a', equals: 'x-{{context.token}}' }] }),
  });
  expect(faultPaths(await admin.call('POST', `/v1/agents/${id}/publish`)).sort()).toEqual([
    'actions[5].filterable[0]',
    'actions[5].filters[0].oneOf[1]',
    'actions[6].filters[0].equals',
    'actions[6].filters[1].differs',
    'actions[6].filters[2].atMost',
    'actions[6].filters[3]',
    'actions[7].filters',
    'actions[7].private',
    'flow.nodes[0].filters[0].oneOf[1]',
    'flow.nodes[0].filters[1].equals',
  ]);
});

it("waits for a login, finds only the member's records, and lets a caller narrow them", async () => {
  const agentId = await publish(
    bank.agent(
      // This would hold for a search's result, if that were taken for an API's reply.
      { staleWhen: [{ path: '$.hits', exists: true }] },
      members(),
      search('others', { private: true, filters: [{ field: 'account', differs: '{{context.accounts}}' }] }),
      search('misspelt', { filters: [{ field: 'acount', differs: '003' }] }),
    ),
  );
  const { run, read, logIn, visitor } = await bank.customer(agentId);
  const waiting = await run('find', QUERY);
  expect(waiting.waitingFor).toBe('login');
  await logIn();
  await eventually(async () => expect(idsOf(await read(waiting))).toBe('abd'));
  const logged = await eventually(() => admin.ok('GET', `/v1/audit/runs/${waiting.id}`));
  expect(JSON.stringify([logged, await read(waiting)])).not.toContain('"001"');

  // The written answer differs from every account too, and is left out.
  expect(idsOf(await run('others', QUERY))).toBe('cd');
  expect((await run('misspelt', QUERY)).error.code).toBe('invalid_definition');
  expect((await visitor.call('POST', '/v1/knowledge/search', { sources: [source], ...QUERY })).status).toBe(
    403,
  );

  const mcp = await connect(agentId, visitor);
  const narrowed = (...filters: object[]) => mcp.call('find', { ...QUERY, filters });
  const cheap = await narrowed({ field: 'price', atMost: 35 }, { field: 'in_stock', equals: true });
  expect(cheap.text.match(/Offer \w/g)).toEqual(['Offer A']);
  expect((await narrowed({ field: 'account', equals: '003' })).text).toContain('"price", "in_stock"');
  expect((await narrowed({ field: 'price' })).text).toContain('needs a comparison');

  await ingest(`${bank.api.origin}/offers`, { show: ['price'] }, source);
  const hidden = await run('find', { ...QUERY, filters: [{ field: 'in_stock', equals: true }] });
  await ingest(`${bank.api.origin}/offers`, {}, source);
  expect(hidden.error.code).toBe('invalid_arguments');
});

it('ends a waiting search once a version has a filter that it lacks', async () => {
  const agentId = await publish(bank.agent({}, search('find', { private: true })));
  const { run, read, logIn } = await bank.customer(agentId);
  const waiting = await run('find', QUERY);
  await publish(bank.agent({}, members()), agentId);
  await logIn();
  await eventually(async () => expect((await read(waiting)).error.code).toBe('action_stopped'));
});

it("lets a model mend its filter, and never shows it the builder's", async () => {
  const model = newModel();
  const agentId = await publish({ ...bank.agent({}, members()), model: model.setting });
  const { visitor, logIn } = await bank.customer(agentId);
  const call = (field: string): Step => ({
    calls: [['find', { ...QUERY, filters: [{ field, lessThan: 25 }] }]],
  });
  model.will(call('cost'), call('price'), { text: 'Offer A.' });
  const chat = chatOf(visitor, agentId);
  const asked = await chat.say('Any offer under 25?');
  expect(asked.card.waitingFor).toBe('login');
  await logIn();
  expect((await chat.resolve(asked)).references).toMatchObject([{ title: 'Offer A' }]);
  expect(model.results()[0]).toContain('in_stock');
  expect(model.asked.at(-1)!.raw).not.toMatch(/accounts|\\"001/);
});

it("fills a search node's filters from the context and the flow, in a chat and in a preview", async () => {
  const filters = [OWN, { field: 'price', atLeast: '{{q.text}}' }];
  const { sources, topK, minScore } = search('', {});
  const agentId = await publish({
    ...bank.agent(),
    ...flow(
      ask('s'),
      {
        ...{ id: 's', type: 'search', ...QUERY, sources, topK, minScore, private: true, filters },
        ...{ next: 'found', onCancel: 'left', onError: 'failed' },
      },
      tell('found', '{{s.count}} {{s.title}}'),
      tell('left', 'Members only'),
      tell('failed', '{{s.errorCode}}'),
    ),
  });
  const { visitor, logIn } = await bank.customer(agentId);
  const chat = chatOf(visitor, agentId);
  await chat.start();
  expect((await chat.cancel(await chat.say('1'))).texts).toContain('Members only');
  const asked = await chat.say('1,000');
  await logIn();
  expect((await chat.resolve(asked)).texts).toContain('1 Offer B');
  expect((await chat.say('{{context.accounts}}')).texts).toContain('unsendable_value');

  async function previewed(context: object) {
    const preview = previewOf(agentId, { visitor: { loggedIn: true, context } });
    await preview.start();
    return (await preview.say('35')).texts[0];
  }
  expect(await previewed({ accounts: [] })).toBe('1 Offer D');
  expect(await previewed({})).toBe('context_missing');
  expect(await previewed({ accounts: [{ no: 2 }] })).toBe('unsendable_value');
});
