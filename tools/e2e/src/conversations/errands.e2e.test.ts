import { useBank } from '../harness/stand-ins/bank';
import { admin, publish, replicated, unique, visitorOf } from '../harness/clients/client';
import { ask, chatOf, flow, tell } from '../harness/clients/chat';

const { api } = useBank();
const UPDATED = expect.stringContaining('updated');
const CHECK = expect.stringContaining('could not find out');
const GONE = expect.stringContaining('no longer available');

const payAt = (status: number, more = {}) => ({
  id: 'pay',
  type: 'http',
  name: 'Pay',
  args: ['to', 'amount'].map((name) => ({ name, type: 'string' })),
  request: {
    method: 'POST',
    url: api.on(`/${unique('api')}`, (_, reply) => reply.writeHead(status).end('{}')),
  },
  ...more,
});
const send = (args: object, more = {}) => ({ id: 'send', type: 'action', action: 'pay', args, ...more });
const menu = (to: string, text = 'What?') => [
  ask('echo', { text, choices: [{ label: 'Pay', next: to }], onOther: 'route' }),
  {
    id: 'route',
    type: 'condition',
    value: '{{q.text}}',
    test: { contains: 'pay' },
    next: to,
    otherwise: 'echo',
  },
  tell('echo', 'Heard {{q.text}}'),
];
const transfer = (exits: object, payee = {}) => [
  ask('amount', { id: 'payee', text: 'To whom?', ...payee }),
  ask('send', { id: 'amount', text: 'How much?' }),
  send({ to: '{{payee.text}}', amount: '{{amount.text}}' }, exits),
];

async function chatWith(agent: object, ...said: string[]) {
  const agentId = await publish(agent);
  const visitor = await visitorOf(agentId);
  const chat = chatOf(visitor, agentId);
  let last = await chat.start();
  for (const text of said) last = await chat.say(text);
  return { ...chat, agentId, visitor, last, change: (changed: object) => publish(changed, agentId) };
}

describe('an answer that leads to a write, after a new version', () => {
  const pay = payAt(200);
  const offer = (told: string, amount = told, next = 'send') => [
    tell('price', `It costs ${told}.`, { next: 'sure' }),
    ask(next, { id: 'sure', text: 'Buy it?', choices: [{ label: 'Yes' }], onOther: 'aside' }),
    tell('aside', 'No idea.', { next: 'sure' }),
    ask('send', { id: 'where', text: 'Where to?' }),
    send({ amount }),
  ];
  const selling = (...nodes: object[]) => ({ actions: [pay], ...flow(...nodes) });

  it.each([
    ['the price', selling(...offer('99')), ['It costs 99.', 'Buy it?']],
    ['the words alone', selling(...offer('more', '10')), ['It costs more.', 'Buy it?']],
    ['the arguments alone', selling(...offer('10', '99')), ['Buy it?']],
    ['the request alone', { ...selling(...offer('10')), actions: [payAt(200)] }, ['Buy it?']],
    [
      'what is said first',
      selling(tell('fee', 'There is a fee.', { next: 'price' }), ...offer('10')),
      ['There is a fee.', 'It costs 10.', 'Buy it?'],
    ],
  ])('is asked for again, once, if it changes %s', async (_, changed, told) => {
    const chat = await chatWith(selling(...offer('10')));
    await chat.change(changed);
    expect(await chat.say('Yes')).toMatchObject({ texts: [UPDATED, ...told], card: undefined });
    expect((await chat.say('Yes')).card.waitingFor).toBe('confirmation');
  });

  it('goes back to words that came before an earlier question', async () => {
    const version = (price: string) => selling(...menu('price'), ...offer(price, price, 'where'));
    const chat = await chatWith(version('10'), 'Pay', 'Yes');
    await chat.change(version('99'));
    expect((await chat.say('Home')).texts).toEqual([UPDATED, 'It costs 99.', 'Buy it?']);
  });

  it('is asked for again although another message, and another version, came between', async () => {
    const chat = await chatWith(selling(...offer('10')));
    await chat.change(selling(...offer('99')));
    expect((await chat.say('Is it red?')).texts).toEqual(['No idea.', 'Buy it?']);
    await chat.change({ ...selling(...offer('99')), instructions: 'Be brief.' });
    expect((await chat.say('Yes')).texts).toEqual([UPDATED, 'It costs 99.', 'Buy it?']);
  });

  it("answers a free question at a menu whose words have changed, and then takes the visitor's choice", async () => {
    const version = (text: string) => selling(...menu('payee', text), ...transfer({ next: 'q' }));
    const chat = await chatWith(version('Open until 17:00'));
    await chat.change(version('Open until 18:00'));
    expect((await chat.say('Your fees?')).texts).toEqual(['Heard Your fees?', 'Open until 18:00']);
    expect((await chat.say('Pay')).texts).toEqual(['To whom?']);
  });
});

describe('after an unknown outcome', () => {
  const another = ask('payee', { id: 'more', choices: [{ label: 'Yes' }, { label: 'No', next: 'bye' }] });
  const bye = { id: 'bye', type: 'end', text: 'Bye' };
  const back = { choices: [{ label: 'Back', next: 'bye' }], onOther: 'amount' };

  it.each([
    ['loops', transfer({ next: 'payee' })],
    ['offers another', [...transfer({ next: 'more' }), another, bye]],
    ['has a way back', [...transfer({ next: 'payee' }, back), bye]],
    ['names its first question for it', transfer({ next: 'payee', onUnknown: 'payee' })],
  ])('an errand that %s ends, and the next message is no payee', async (_, nodes) => {
    const chat = await chatWith({ actions: [payAt(502)], ...flow(...nodes) }, 'Budi', '50');
    expect((await chat.confirm(chat.last)).texts).toEqual([CHECK]);
    expect((await chat.say('What is my balance?')).texts).toEqual(['To whom?']);
    expect((await chat.say('Ana')).texts).toEqual(['How much?']);
  });

  it('a card that warns of it is cancelled with a note, also in a new conversation', async () => {
    const nodes = [...transfer({ onCancel: 'bye' }), bye];
    const first = await chatWith({ actions: [payAt(502)], ...flow(...nodes) }, 'Budi', '50');
    await first.confirm(first.last);
    const chat = chatOf(first.visitor, first.agentId);
    await chat.say('Budi');
    const { texts } = await chat.cancel(await chat.say('50'));
    expect(texts).toEqual([expect.stringContaining('may still have gone through'), 'Bye']);
  });
});

describe('a run that Wakil refuses', () => {
  const bank = (exits = {}) => ({
    actions: [payAt(200)],
    ...flow(...menu('payee'), ...transfer({ next: 'q', ...exits })),
  });

  it.each([{}, { onError: 'amount' }])(
    'leaves the errand if its action is stopped, with %j',
    async (exits) => {
      const chat = await chatWith(bank(exits), 'Pay', 'Budi', '50');
      await admin.ok('POST', `/v1/agents/${chat.agentId}/actions/pay/stop`);
      await replicated();
      expect((await chat.confirm(chat.last)).texts).toEqual([GONE, 'What?']);
      for (const text of ['Pay', 'Budi']) await chat.say(text);
      expect((await chat.say('50')).texts).toEqual([GONE, 'What?']);
    },
  );

  it('says to wait when the visitor has sent too much', async () => {
    const large = send({ to: '{{q.text}}'.repeat(30) }, { next: 'q' });
    const chat = await chatWith({ actions: [payAt(200, { direct: true })], ...flow(ask('send'), large) });
    const run = { agentId: chat.agentId, actionId: 'pay', args: { to: 'x'.repeat(60_000) } };
    for (let sent = 0; sent < 20; sent++) await chat.visitor.ok('POST', '/v1/runs', run);
    let texts: string[] = [];
    for (let sent = 0; sent < 25 && !texts.length; sent++) ({ texts } = await chat.say('long '.repeat(400)));
    expect(texts).toEqual([expect.stringContaining('too many requests'), 'What?']);
  });

  it('says that it is too large, and leaves the errand', async () => {
    const large = send({ to: '{{payee.text}}'.repeat(100), amount: '{{amount.text}}' }, { next: 'q' });
    const nodes = [...menu('payee'), ...transfer({}).slice(0, 2), large];
    const chat = await chatWith({ actions: [payAt(200)], ...flow(...nodes) }, 'Pay', 'long '.repeat(300));
    expect((await chat.say('50')).texts).toEqual([expect.stringContaining('too long'), 'What?']);
  });
});
