import { ask, Chat, failing } from '../testing/chat';

const ARGS = [
  { name: 'order_id', type: 'string', description: 'Such as A1001 or "B-2002". Gifts are under GIFTS-1.' },
  { name: 'accountNumber', type: 'number' },
  { name: 'note', type: 'string' },
  { name: 'seat', type: 'string', grounded: true },
  { name: 'request_id', type: 'string', grounded: false },
  { name: 'store_id', type: 'string', default: 'main' },
  { name: 'item_ids', type: 'array' },
  { name: 'lines', type: 'array', items: { type: 'object', properties: [{ name: 'sku', type: 'string' }] } },
  { name: 'extra', type: 'object' },
  { name: '注文番号', type: 'string' },
  { name: 'card_number', type: 'string', sensitive: true },
];
const look = {
  id: 'look',
  name: 'Look',
  type: 'http',
  args: ARGS,
  request: { url: 'https://shop.example/' },
};
const assistant = {
  id: 'a',
  type: 'assistant',
  input: '{{q.text}}',
  actions: ['look'],
  history: 2,
  next: 'q',
};

function chatWith(...nodes: object[]) {
  const chat = new Chat(ask('q', ''));
  const instructions = `Refunds go to the account 770011. If they would like SKU-55, add it.
    Example order: E6006. Contoh nomor pesanan: F7007. 注文番号の例は C4004 です。`;
  return chat.publish(nodes.length ? nodes : [ask('q', '', 'a'), assistant], {
    actions: [look],
    instructions,
  });
}

const calling = (args: object) => ({ calls: [{ id: 'c', name: 'look', input: JSON.stringify(args) }] });

/** Whether the call that the model makes at this message is sent. */
async function sends(chat: Chat, message: string, args: object, result: unknown = {}) {
  const before = chat.asked.length;
  chat.replies.push(calling(args), 'Done.');
  chat.runs.splice(0, Infinity, { result, httpStatus: 200 });
  await chat.say(message);
  return chat.asked.length > before;
}

it.each([
  ['Where is ａ７?', { order_id: 'A7' }],
  ['Order W12', { order_id: '#W12' }],
  ['Account 00123', { accountNumber: 123 }],
  ['A7 and A8', { item_ids: ['A7', 'A8'], order_id: 'A7, A8' }],
  ['A7', { lines: [{ sku: 'a7' }], extra: { userId: 'A7', colour: 'red' }, arg: 'A7' }],
  ['A7 and A8', { item_ids: '["A7", "A8"]', lines: { sku: 'A7' } }],
  ['Hello', { accountNumber: '', item_ids: 'null' }],
  ['My card is 4111 1111 1111 1111', { card_number: '[hidden-1]' }],
  ['Hello', { accountNumber: 770011, order_id: 'GIFTS-1', store_id: 'main' }],
  ['Hello', { order_id: 'SKU-55' }],
  ['Hello', { note: 'X9', request_id: 'X9', order_id: null }],
])('after "%s", sends %j', async (message, args) =>
  expect(await sends(chatWith(), message, args)).toBe(true),
);

it.each([
  ['Where is my order?', { order_id: 'defghij' }],
  ['Where is my order?', { order_id: 'my order' }],
  ['Where is my order?', { order_id: 'A1001' }],
  ['Where is my order?', { order_id: 'B-2002' }],
  ['Where is my order?', { order_id: 'q' }],
  ['Hi', { order_id: 'E6006' }],
  ['Hi', { order_id: 'F7007' }],
  ['Hi', { order_id: 'C4004' }],
  ['Where is it?', { order_id: '?' }],
  ['Di mana pesanan saya?', { order_id: 'pesanan saya' }],
  ['私の注文はどこですか', { order_id: '私の注文' }],
  ['Where is A77?', { order_id: 'A7' }],
  ['A7', { order_id: 'A7, A8' }],
  ['A7', { item_ids: ['A7', 'A8'] }],
  ['A7', { lines: [{ sku: 'A7' }, { sku: 'A8' }] }],
  ['A7', { extra: { deep: [{ userId: 8 }] } }],
  ['A7', { lines: '[{"sku": "A8"}]' }],
  ['A7', { extra: '{"userId": 8}' }],
  ['A7', JSON.stringify({ order_id: 'A8' })],
  ['A7', { seat: '12C' }],
  ['A7', { arg: 'A8' }],
  ['A7', { 注文番号: 'A8' }],
  ['Pay by card', { card_number: '4111111111111111' }],
])('after "%s", does not send %j', async (message, args) => {
  const chat = chatWith();
  expect(await sends(chat, message, args)).toBe(false);
  expect(chat.prompts.at(-1).said.at(-1).text).toContain('ask the visitor');
  expect(chat.store.events).toContain('id_refused');
});

describe('after a result', () => {
  const result = {
    orders: [{ id: 2, ref: 'R-5', text: 'See\nT9' }],
    cards: { visa_1: 1, gold: {} },
    asked: 'No ZZ9',
    page: 7,
  };

  it.each([
    ['2', true],
    ['r-5', true],
    ['T9', true],
    ['visa_1', true],
    ['gold', true],
    // An echo, a field's name, and Wakil's own words.
    ['ZZ9', false],
    ['asked', false],
    ['7', false],
    ['200', false],
    ['completed', false],
  ])('%s is grounded: %s', async (order_id, isSent) => {
    const chat = chatWith();
    await sends(chat, 'List them', { note: 'ZZ9 page 2' }, result);
    expect(await sends(chat, 'That one', { order_id })).toBe(isSent);
  });

  it('takes an id from a text with no spaces that was cut after it', async () => {
    const chat = chatWith();
    await sends(chat, 'List them', {}, { text: `注文K77は発送済み。${'あ'.repeat(9000)}` });
    expect(await sends(chat, 'That one', { order_id: 'K77' })).toBe(true);
  });

  it('takes no echo of a call that was written with spaces, and nothing from a run that failed', async () => {
    const chat = chatWith();
    chat.replies.push(
      { calls: [{ id: 'c', name: 'look', input: '{\n "extra" : { "n": 4242\n}\n}' }] },
      calling({}),
      'Done.',
    );
    chat.runs.push(
      { result: { text: 'No match for 4242' } },
      failing('condition_failed', { result: { id: 'Z999' } }),
    );
    await chat.say('Look');
    expect([
      await sends(chat, 'A', { order_id: '4242' }),
      await sends(chat, 'B', { order_id: 'Z999' }),
    ]).toEqual([false, false]);
  });

  it('takes no half of an id from where it was cut', async () => {
    const chat = chatWith();
    await sends(chat, 'List them', {}, { text: `${'x '.repeat(7940)}K1234567890 ${'J'.repeat(99)}` });
    const half = /J+(?=\n\[Cut)/.exec(chat.prompts.at(-1).said.at(-1).text)![0];
    expect([
      await sends(chat, 'A', { order_id: 'K1234567890' }),
      await sends(chat, 'B', { order_id: half }),
    ]).toEqual([true, false]);
  });
});

it("takes an id from the visible context, and none from the model's own words or its refused call", async () => {
  const chat = chatWith();
  chat.view.visible = { member: 'M-5' };
  chat.replies.push('Is it Z9?');
  await chat.say('My order');
  const sent = [];
  for (const order_id of ['Z9', 'Z9', 'M-5']) sent.push(await sends(chat, 'Yes', { order_id }));
  expect(sent).toEqual([false, false, true]);
});

it('still knows an id when its turn has left the history', async () => {
  const chat = chatWith();
  await sends(chat, 'I am mia_li_3668', { note: 'ZZ9' }, { bookings: ['OBUTGV'], asked: 'ZZ9' });
  for (let turn = 0; turn < 25; turn++) await sends(chat, 'Go on', {});
  expect(JSON.stringify(chat.state.turns)).not.toContain('mia_li');
  const sent = [];
  for (const order_id of ['mia_li_3668', 'OBUTGV', 'ZZ9', '3668'])
    sent.push(await sends(chat, 'Now', { order_id }));
  expect(sent).toEqual([true, true, false, false]);
});

it.each(['Your order has shipped.', 'Ask the visitor to provide it.'])(
  'asks for the id itself in place of "%s"',
  async (reply) => {
    const chat = chatWith();
    chat.replies.push(calling({ order_id: 'Z9' }), reply);
    expect(await chat.say('Where is my order?')).toEqual(['I need the order id for that. What is it?']);
    expect(JSON.stringify(chat.state)).not.toContain(reply);
  },
);

it('has a model that insists answer in words, and gives it what the visitor then says', async () => {
  const chat = chatWith(ask('q', 'Anything else?', 'a'), { ...assistant, history: 0 });
  chat.replies.push(calling({ order_id: 'Z9' }), calling({ order_id: 'Z9' }), 'Please tell me its number.');
  expect(await chat.say('Track it')).toEqual(['Please tell me its number.']);
  expect(chat.prompts.map(({ mayCall }) => mayCall)).toEqual([true, true, false]);
  expect([await sends(chat, 'A7', { order_id: 'A7' }), chat.prompts.at(-1).said[0].text]).toEqual([
    true,
    'Track it',
  ]);
});

it.each([
  ['A7', 'Found'],
  ['Z9', 'ungrounded_argument'],
])('holds an action node to it, when a model wrote %s for it', async (written, said) => {
  const args = { order_id: 'ORD-{{a.text}}', seat: 'by-the-builder-{{q.text}}' };
  const chat = chatWith(
    ask('q', '', 'a'),
    { ...assistant, actions: [], next: 'run' },
    { id: 'run', type: 'action', action: 'look', args, next: 'found', onError: 'failed' },
    { id: 'found', type: 'message', text: 'Found' },
    { id: 'failed', type: 'message', text: '{{run.errorCode}}' },
  );
  chat.replies.push(written);
  chat.runs.push({});
  expect(await chat.say('Track A7')).toEqual([written, said]);
});
