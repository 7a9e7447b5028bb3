import { useBank } from '../harness/stand-ins/bank';
import { publish, visitorOf } from '../harness/clients/client';
import { ask, chatOf, flow, tell } from '../harness/clients/chat';

const { api } = useBank();

it('shows only the start of a huge result, and passes all of it on after a question', async () => {
  const text = 'x'.repeat(40_000);
  const get = { id: 'get', type: 'http', name: 'Get', request: { url: api.on('/huge', () => ({ text })) } };
  const request = { method: 'POST', url: api.on('/keep', () => ({})) };
  const keep = {
    ...get,
    id: 'keep',
    args: [{ name: 'text', type: 'string' }],
    request,
    confirm: { enabled: false },
  };
  const agentId = await publish({
    actions: [get, keep],
    ...flow(
      { id: 'get', type: 'action', action: 'get', next: 'show' },
      tell('show', '{{get.result.text}}'),
      ask('keep'),
      { id: 'keep', type: 'action', action: 'keep', args: { text: '{{get.result.text}}' } },
    ),
  });
  const chat = chatOf(await visitorOf(agentId), agentId);
  expect((await chat.start()).texts[0]).toHaveLength(32_001);
  await chat.say('Yes');
  expect(api.requests('/keep').map(({ body }) => JSON.parse(body).text.length)).toEqual([text.length]);
});
