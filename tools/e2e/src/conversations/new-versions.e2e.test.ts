import { useBank } from '../harness/stand-ins/bank';
import { publish, visitorOf } from '../harness/clients/client';
import { ask, chatOf, flow, tell } from '../harness/clients/chat';
import { useModels } from '../harness/stand-ins/chat-model';

const { api } = useBank();
const modelOf = useModels();
const UPDATED = expect.stringContaining('updated');

const buy = {
  id: 'buy',
  type: 'http',
  name: 'Buy',
  args: ['item', 'count', 'price'].map((name) => ({ name, type: 'string' })),
  request: { method: 'POST', url: api.on('/buy', () => ({})) },
};
const shop = (price: string, { text = 'How many?', id = 'count', done = 'Thanks' } = {}) => ({
  actions: [buy],
  ...flow(
    ask('done', { choices: [{ label: 'Buy', next: 'item' }], onOther: 'done' }),
    ask(id, { id: 'item', text: 'Which?' }),
    ask('buy', { id, text }),
    {
      id: 'buy',
      type: 'action',
      action: 'buy',
      args: { item: '{{item.text}}', count: `{{${id}.text}}`, price },
      next: 'done',
    },
    tell('done', done),
  ),
});
const valuesOn = ({ card }) => card.lines.map(({ value }) => value);

async function chatWith(agent: object, ...said: string[]) {
  const agentId = await publish(agent);
  const chat = chatOf(await visitorOf(agentId), agentId);
  await chat.start();
  for (const text of said) await chat.say(text);
  return { ...chat, change: (changed: object) => publish(changed, agentId) };
}

describe('a visitor in the middle of an errand', () => {
  it('keeps their answers, and gets the corrected price', async () => {
    const chat = await chatWith(shop('100'), 'Buy', 'Tea');
    await chat.change(shop('120', { text: 'How many would you like?', id: 'how_many' }));
    expect((await chat.say('2')).texts).toEqual([UPDATED, 'How many would you like?']);
    expect(valuesOn(await chat.say('2'))).toEqual(['Tea', '2', '120']);
  });

  it('is asked again where the question now names another price', async () => {
    const chat = await chatWith(shop('100', { text: 'How many, at 100?' }), 'Buy', 'Tea');
    await chat.change(shop('120', { text: 'How many, at 120?' }));
    await chat.start();
    expect((await chat.say('2')).texts).toEqual([UPDATED, 'How many, at 120?']);
    expect(valuesOn(await chat.say('1'))).toEqual(['Tea', '1', '120']);
  });

  it('has their answer taken for no other question when the errand is gone', async () => {
    const chat = await chatWith(shop('100'), 'Buy', 'Tea');
    await chat.change(flow(ask('echo'), tell('echo', 'Heard {{q.text}}')));
    expect((await chat.say('2')).texts).toEqual([UPDATED, 'What?']);
  });

  it('confirms a waiting card as it was shown, and then has the new version', async () => {
    const chat = await chatWith(shop('100'), 'Buy', 'Tea');
    const shown = await chat.say('2');
    await chat.change(shop('120', { done: 'New' }));
    expect(valuesOn(await chat.confirm(shown))).toEqual(['Tea', '2', '100']);
    expect((await chat.say('Hello')).texts[0]).toBe('New');
  });

  it('has what they type over a card answered by the new version', async () => {
    const chat = await chatWith(shop('100'), 'Buy', 'Tea', '2');
    await chat.change(shop('120'));
    expect((await chat.say('3')).texts).toEqual([UPDATED, 'How many?']);
    expect(valuesOn(await chat.say('3'))).toEqual(['Tea', '3', '120']);
  });
});

it('answers a request with a flow that was written anew', async () => {
  const version = (id: string, text: string) =>
    flow(
      ask('check', { id, text }),
      { id: 'check', type: 'condition', value: `{{${id}.text}}`, test: { contains: 'hours' }, next: 'say' },
      tell('say', `Open, says ${id}`, { next: id }),
    );
  const chat = await chatWith(version('old', 'Yes?'));
  await chat.change(version('new', 'How can I help?'));
  expect((await chat.say('Your hours?')).texts[0]).toBe('Open, says new');
});

it.each(['Hello.', 'Which tea?'])(
  'gives an assistant that said %j its new instructions and tools, and keeps the history',
  async (text) => {
    const model = modelOf();
    model.will({ text }, { text: 'Fine.' });
    const chat = await chatWith({ model: model.setting, instructions: 'Tea is 100.', actions: [buy] }, 'Tea');
    await chat.change({ model: model.setting, instructions: 'Tea is 120.' });
    await chat.say('Green');
    const { system, tools, said } = model.asked[1];
    expect([system, tools]).toEqual([expect.stringContaining('Tea is 120.'), {}]);
    expect(said.map((one) => one.text)).toEqual(['Tea', text, 'Green']);
  },
);

it('starts again where the new version checks something on the way to the place', async () => {
  const old = shop('100');
  const [menu, ...rest] = old.flow.nodes;
  const gate = {
    id: 'gate',
    type: 'condition',
    value: '{{visitor.loggedIn}}',
    test: { equals: true },
    next: 'item',
  };
  const chat = await chatWith(old, 'Buy', 'Tea');
  await chat.change({
    ...old,
    ...flow({ ...menu, choices: [{ label: 'Buy', next: 'gate' }] }, gate, ...rest),
  });
  expect((await chat.say('2')).texts).toEqual([UPDATED, 'What?']);
});
