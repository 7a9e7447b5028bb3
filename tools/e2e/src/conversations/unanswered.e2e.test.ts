import { ask, chatOf, flow, tell } from '../harness/clients/chat';
import { admin, eventually, publish, unique, visitorOf } from '../harness/clients/client';
import { useModels } from '../harness/stand-ins/chat-model';
import { useUpstream } from '../harness/stand-ins/upstream';

const api = useUpstream();
const modelOf = useModels();
const JAPAN = { question: 'Do you ship to Japan?', text: 'Yes, in five days.' };

async function syncedFaq(id = unique('faq')) {
  const url = api.on(`/${id}`, () => [{ id: 1, title: 'Opening hours', text: 'Weekdays only' }]);
  await admin.ok('PUT', `/v1/knowledge/${id}`, { name: id, request: { url } });
  await eventually(async () =>
    expect((await admin.ok('GET', `/v1/knowledge/${id}`)).lastSync.status).toBe('completed'),
  );
  const found = async (query: string) =>
    (await admin.ok('POST', '/v1/knowledge/search', { sources: [id], query })).hits;
  return { id, path: `/v1/knowledge/${id}`, found };
}

it('groups what found no answer, and the next visitor finds what a builder then writes', async () => {
  const faq = await syncedFaq();
  const search = {
    id: 'find',
    type: 'search',
    sources: [faq.id],
    query: '{{q.text}}',
    minScore: 0.3,
    next: 'say',
    onEmpty: 'q',
  };
  const agentId = await publish(flow(ask('find'), search, tell('say', '{{find.text}}')));
  const say = async (text: string) => (await chatOf(await visitorOf(agentId), agentId).say(text)).texts[0];
  for (const text of ['shipping to japan', 'Do you sell pianos?', JAPAN.question]) await say(text);
  const path = `/v1/conversations/${agentId}/unanswered`;
  const { items, sources } = await admin.ok('GET', `${path}/groups`);
  expect([sources, items.map(({ questions }) => questions.map(({ text }) => text))]).toEqual([
    [faq.id],
    [[JAPAN.question, 'shipping to japan'], ['Do you sell pianos?']],
  ]);

  await admin.ok('PUT', `${faq.path}/answers/japan`, JAPAN);
  await admin.ok('POST', `${path}/close`, { ids: items[0].questions.map(({ id }) => id) });
  expect(await say('shipping to Japan?')).toBe(JAPAN.text);
  expect((await admin.ok('GET', path)).items).toMatchObject([{ text: 'Do you sell pianos?' }]);
});

it('lists a question to which the assistant says that it does not know', async () => {
  const model = modelOf();
  const agentId = await publish({ model: model.setting });
  const chat = chatOf(await visitorOf(agentId), agentId);
  model.will({ text: 'Hello!' }, { text: "Sorry, I don't know." });
  for (const text of ['Hi', 'Is there parking?']) await chat.say(text);
  expect((await admin.ok('GET', `/v1/conversations/${agentId}/unanswered`)).items).toMatchObject([
    { text: 'Is there parking?' },
  ]);
});

it('keeps a written answer through syncs, until it is changed or deleted, or its source is', async () => {
  const { id, path, found } = await syncedFaq();
  await Promise.all(
    ['a', 'b', 'c'].map((name) =>
      admin.ok('PUT', `${path}/answers/${name}`, { question: `About ${name}`, text: 'Piano' }),
    ),
  );
  await admin.ok('PUT', `${path}/answers/a`, JAPAN);
  await admin.ok('DELETE', `${path}/answers/b`);
  expect((await admin.call('DELETE', `${path}/answers/b`)).status).toBe(404);
  await syncedFaq(id);
  expect(await found('japan')).toMatchObject([
    { sourceId: id, recordId: 'answer:a', title: JAPAN.question, text: JAPAN.text },
  ]);
  expect([(await found('piano')).length, (await found('hours')).length]).toEqual([1, 1]);
  expect((await admin.ok('GET', `${path}/answers`)).items.map((answer) => answer.id)).toEqual(['a', 'c']);
  expect(
    (await admin.ok('GET', '/v1/knowledge')).items.filter((source) => source.id.startsWith(id)),
  ).toHaveLength(1);

  await admin.ok('DELETE', path);
  await syncedFaq(id);
  expect([await found('japan'), (await admin.ok('GET', `${path}/answers`)).items]).toEqual([[], []]);
});
