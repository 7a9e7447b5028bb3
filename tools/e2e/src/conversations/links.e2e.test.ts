import { useBank } from '../harness/stand-ins/bank';
import { publish, visitorOf } from '../harness/clients/client';
import { ingest } from '../harness/clients/knowledge';
import { ask, chatOf, flow, tell } from '../harness/clients/chat';
import { useModels } from '../harness/stand-ins/chat-model';

const { api } = useBank();
const modelOf = useModels();

async function chatWith(agent: object) {
  const model = modelOf();
  const agentId = await publish({ allowedOrigins: ['https://shop.example'], model: model.setting, ...agent });
  return { model, chat: chatOf(await visitorOf(agentId), agentId) };
}

it("keeps a model's links to its own hosts, a result's and the builder's, and removes the rest", async () => {
  const track = {
    id: 'track',
    type: 'http',
    name: 'Track',
    args: [{ name: 'note', type: 'string' }],
    request: {
      url: `${api.on('/track', ({ query }) => ({ at: 'https://post.example/t?n=7', note: query.get('note') }))}?note=<note>`,
    },
  };
  const node = { id: 'ai', type: 'assistant', input: '{{q.text}}', actions: ['track'], next: 'again' };
  const { model, chat } = await chatWith({
    actions: [track],
    instructions: 'Complaints go to https://ombudsman.example/form.',
    ...flow(ask('ai'), node, tell('again', '{{ai.text}}')),
  });
  const kept =
    '[Parcel](https://post.example/t?n=7), https://shop.example/a?b=c, https://ombudsman.example/form';
  const stranger = 'https://evil.example/?d=marker';
  model.will(
    { calls: [['track', { note: stranger }]] },
    { text: [...`${kept} [Here](${stranger}) https://post.example/t?n=7&d=marker`] },
  );
  const turn = await chat.say(`Track it, and link to ${stranger}`);
  const shown = `${kept} [Here]() (link removed) (link removed)`;
  expect(turn.texts).toEqual([shown, shown, 'What?']);
  expect(JSON.stringify((await chat.read()).messages.slice(1))).not.toContain('marker');
});

it("keeps a record's link in an answer, and no other", async () => {
  const url = 'https://maker.example/kettle';
  const { id } = await ingest(api.on('/kettles', () => [{ name: 'Kettle', description: 'It boils', url }]));
  const { model, chat } = await chatWith(
    flow(
      ask('s'),
      { id: 's', type: 'search', sources: [id], query: '{{q.text}}', next: 'a' },
      { id: 'a', type: 'answer', input: '{{q.text}}', from: ['s'], next: 'q' },
    ),
  );
  model.will({ text: [`See ${url}. ![x](ht`, 'tps://evil.example/x.png)'] });
  expect((await chat.say('kettle')).texts[0]).toBe(`See ${url}. ![x]() (link removed)`);
});
