import { useBank } from '../harness/stand-ins/bank';
import { admin, eventually, publish, unique, visitorOf } from '../harness/clients/client';
import { ask, chatOf, flow, tell } from '../harness/clients/chat';
import { useModels } from '../harness/stand-ins/chat-model';

const { api } = useBank();
const modelOf = useModels();

function actionWith(arg: object, reply = {}) {
  const path = `/${unique('send')}`;
  const request = { method: 'POST', url: api.on(path, () => reply) };
  return {
    action: { id: 'send', type: 'http', name: 'Send', args: [{ type: 'string', ...arg }], request },
    sent: () => api.requests(path).map(({ body }) => JSON.parse(body)),
  };
}

async function chatWith(agent: object) {
  const model = modelOf();
  const agentId = await publish({ ...agent, model: model.setting });
  const chat = chatOf(await visitorOf(agentId), agentId);
  async function kept() {
    const { conversationId } = (await chat.read()).state;
    const { text } = await admin.call('GET', `/v1/conversations/${agentId}/transcripts/${conversationId}`);
    return [text, ...model.asked.map(({ raw }) => raw)].join();
  }
  return { model, chat, kept };
}

it('hides an answer only where the model asked for the secret itself', async () => {
  const { chat, model } = await chatWith({ actions: [actionWith({ name: 'pin', sensitive: true }).action] });
  const talk = [
    ['To reset your password, please enter your email.', 'budi@example.com', 'budi@example.com'],
    ['Untuk reset PIN, berapa nomor rekening Anda?', '1000002', '1000002'],
    ['Please type the 6-digit code we sent to your phone.', 'it is 482913', 'it is [hidden-1]'],
    ['Masukkan kode yang kami kirim lewat SMS.', '771204', '[hidden-2]'],
    ['What are your username and password?', 'budi77 Otter77x', 'budi77 [hidden-3]'],
  ];
  model.will(...talk.map(([text]) => ({ text })), { text: 'Thanks.' });
  await chat.say('Help');
  for (const [, answer] of talk) await chat.say(answer);
  expect(model.asked.slice(1).map(({ said }) => said.at(-1)!.text)).toEqual(talk.map((row) => row[2]));
});

it("gives a code that the model asked for to a tool's plain argument for it", async () => {
  const { action, sent } = actionWith({ name: 'otp' });
  const { chat, model, kept } = await chatWith({ actions: [action] });
  model.will({ text: 'What is the OTP?' }, { calls: [['send', { otp: '[hidden-1]' }]] }, { text: 'Done.' });
  await chat.say('Verify me');
  await chat.confirm(await chat.say('482913'));
  expect(sent()).toEqual([{ otp: '482913' }]);
  expect(await kept()).not.toContain('482913');
});

it('hides a password that is asked for twice, or repeated after its run', async () => {
  const { action, sent } = actionWith({ name: 'word', sensitive: true });
  const { chat, kept } = await chatWith({
    actions: [action],
    ...flow(
      ask('again', { id: 'first' }),
      ask('run', { id: 'again', text: 'Type it again' }),
      { id: 'run', type: 'action', action: 'send', args: { word: '{{first.text}}' }, next: 'q' },
      ask('echo'),
      tell('echo', 'Heard {{q.text}}'),
    ),
  });
  await chat.start();
  expect((await chat.say('Otter77x')).state.expectsSecret).toBe(true);
  await chat.confirm(await chat.say('Otter77y'));
  expect((await chat.say('so I use Otter77x now?')).texts[0]).toBe('Heard so I use *** now?');
  expect(sent()).toEqual([{ word: 'Otter77x' }]);
  expect(await kept()).not.toContain('Otter');
});

it("hides the answer to a builder's question for a PIN, which a condition and a plain argument still get", async () => {
  const { action, sent } = actionWith({ name: 'number' });
  const { chat, kept } = await chatWith({
    actions: [action],
    ...flow(
      ask('check', { text: 'Please enter your PIN.' }),
      {
        id: 'check',
        type: 'condition',
        value: '{{q.text}}',
        test: { equals: '482913' },
        next: 'run',
        otherwise: 'q',
      },
      { id: 'run', type: 'action', action: 'send', args: { number: '{{q.text}}' }, next: 'q' },
    ),
  });
  expect((await chat.start()).state.expectsSecret).toBe(true);
  await chat.say('771204');
  const { card } = await chat.confirm(await chat.say('482913'));
  expect(sent()).toEqual([{ number: '482913' }]);
  expect(await kept()).not.toMatch(/482913|771204/);
  expect((await eventually(() => admin.ok('GET', `/v1/audit/runs/${card.runId}`))).args).toEqual({
    number: '***',
  });
});

it('keeps a link that a result holds in another spelling', async () => {
  const note = 'See www.partner.example/help, maker.example/faq or https://www.post.example/t.';
  const { action } = actionWith({ name: 'topic' }, { note });
  const { chat, model } = await chatWith({ actions: [{ ...action, confirm: { enabled: false } }] });
  const kept = 'https://www.partner.example/help https://maker.example/faq www.post.example/t';
  model.will({ calls: [['send', {}]] }, { text: `${kept} https://www.partner.example/help?d=1` });
  expect((await chat.say('Help')).texts[0]).toBe(`${kept} (link removed)`);
});

it.each([
  ['Berapa NIK Anda?', '3578011505900004'],
  ['What is your account number?', '4532015112830366'],
  ['Enter your delivery PIN code', '560001'],
])('takes the answer to "%s" for what was asked', async (text, number) => {
  const { action, sent } = actionWith({ name: 'number' });
  const run = { id: 'run', type: 'action', action: 'send', args: { number: '{{q.text}}' } };
  const { chat, kept } = await chatWith({ actions: [action], ...flow(ask('run', { text }), run) });
  await chat.start();
  await chat.confirm(await chat.say(number));
  expect([sent(), await kept()]).toEqual([[{ number }], expect.stringContaining(number)]);
});

it('sends no mask in the place of a value, and says how to pass the value on', async () => {
  const { action, sent } = actionWith({ name: 'cart' });
  const token = 'c8fK2mPv9Lr4TnB7wX1';
  const request = { url: api.on('/cart', () => ({ token })) };
  const buy = async (more: object) => {
    const { chat } = await chatWith({
      actions: [action, { id: 'cart', type: 'http', name: 'Cart', request, ...more }],
      ...flow(
        ask('cart'),
        { id: 'cart', type: 'action', action: 'cart', next: 'run' },
        {
          id: 'run',
          type: 'action',
          action: 'send',
          args: { cart: '{{cart.result.token}}' },
          onError: 'why',
        },
        tell('why', '{{run.error}}'),
      ),
    });
    return { chat, turn: await chat.say('Buy') };
  };
  expect((await buy({})).turn).toMatchObject({
    card: undefined,
    texts: [expect.stringContaining('in the fields of'), 'What?'],
  });
  const { chat, turn } = await buy({ fields: ['$.token'] });
  await chat.confirm(turn);
  expect(sent()).toEqual([{ cart: token }]);
});
