import { admin, publish, visitorOf } from '../harness/clients/client';
import { ingest } from '../harness/clients/knowledge';
import { useUpstream } from '../harness/stand-ins/upstream';
import { ask, chatOf, flow, tell } from '../harness/clients/chat';
import { useModels } from '../harness/stand-ins/chat-model';

const api = useUpstream();
const modelOf = useModels();
const source = async (path: string, text: string) =>
  (await ingest(api.on(path, () => [{ id: 1, title: path, text }]))).id;

describe('an AI answer', () => {
  let nodes;
  beforeAll(async () => {
    const search = (id: string, sourceId: string, next: string) => ({
      id,
      type: 'search',
      sources: [sourceId],
      query: '{{q.text}}',
      next,
    });
    nodes = flow(
      ask('faq'),
      search('faq', await source('/faq', 'Returns take 30 days'), 'other'),
      search('other', await source('/other', 'Returns marker-other'), 'answer'),
      { id: 'answer', type: 'answer', input: '{{q.text}}', from: ['faq'], next: 'q' },
    );
  });
  async function answering() {
    const model = modelOf();
    const agentId = await publish({ model: model.setting, ...nodes });
    return { model, agentId, chat: chatOf(await visitorOf(agentId), agentId) };
  }

  it('draws only on the searches that it names, as data, and cites them', async () => {
    const { model, chat } = await answering();
    model.will({ text: ['N', 'ot long: 30 days.'] });
    expect(await chat.say('Returns?')).toMatchObject({
      texts: ['Not long: 30 days.', 'What?'],
      references: [{ title: '/faq' }],
    });
    const [{ system, said, raw, tools }] = model.asked;
    expect([
      system.includes('30 days'),
      said[0].text.includes('30 days'),
      raw.includes('marker-other'),
      tools,
    ]).toEqual([false, true, false, {}]);
  });

  it('says when they hold no answer, and asks no model when they are empty', async () => {
    const { model, chat, agentId } = await answering();
    model.will({ text: ['**NO_', 'ANSWER**'] });
    const none = { texts: ['I could not find an answer to that.', 'What?'], references: [] };
    expect(await chat.say('Returns to Mars?')).toMatchObject(none);
    expect(await chat.say('zebra')).toMatchObject(none);
    expect(model.asked).toHaveLength(1);
    expect((await admin.ok('GET', `/v1/conversations/${agentId}/unanswered`)).items).toHaveLength(2);
  });

  it("takes onError while its model is down, and the flow's other nodes go on", async () => {
    const model = modelOf();
    model.will(...Array(5).fill({ refuse: [503, 'Down'] }));
    const all = nodes.flow.nodes.map((node) =>
      node.type === 'answer' ? { ...node, onError: 'plain' } : node,
    );
    const agentId = await publish({ model: model.setting, ...flow(...all, tell('plain', '{{faq.text}}')) });
    const { texts } = await chatOf(await visitorOf(agentId), agentId).say('Returns?');
    expect(texts).toEqual(['Returns take 30 days', 'What?']);
    expect(model.asked).not.toEqual([]);
  });
});

it("lets an assistant fill a live source's parameters", async () => {
  const live = `live_${Date.now()}`;
  const url = `${api.on('/stock', ({ query }) => [{ id: 1, title: query.get('sku'), text: 'Three left' }])}?sku=<sku>`;
  await admin.ok('PUT', `/v1/knowledge/${live}`, { name: 'Stock', request: { url } });
  const model = modelOf();
  const agentId = await publish({
    model: model.setting,
    actions: [{ id: 'stock', type: 'knowledge', name: 'Stock', sources: [live] }],
  });
  model.will({ calls: [['stock', { sku: 'A-1' }]] }, { text: 'Three.' });
  await chatOf(await visitorOf(agentId), agentId).say('Any A-1?');
  expect(model.asked[0].tools.stock.required).toEqual(['sku']);
  expect(model.results()[0]).toContain('Three left');
});
