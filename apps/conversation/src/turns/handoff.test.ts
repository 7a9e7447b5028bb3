import { ask, Chat, CONFIRMING, tell } from '../testing/chat';

const HALF_AN_HOUR = 1801;
const NOBODY = expect.stringContaining('Nobody is free');

async function handedOff(more = {}) {
  const chat = new Chat(
    ask('menu', 'What now?', 'person'),
    { id: 'person', type: 'handoff', text: 'One moment.', waitSeconds: 60, next: 'back', ...more },
    tell('back', 'Back with me.', 'menu'),
  );
  await chat.start();
  expect(await chat.say('A person, please')).toEqual(['One moment.']);
  return chat;
}

const write = (chat: Chat, text: string, more = {}) =>
  chat.unprompted({ kind: 'operatorMessage', id: text, text, ...more });

it('keeps quiet until it is given back, and no message of the meantime answers the next question', async () => {
  const chat = await handedOff();
  expect([
    await chat.say('Hello?'),
    (await chat.start()).texts,
    await write(chat, 'Ana here'),
    await chat.say('Thanks'),
  ]).toEqual([[], [], ['Ana here'], []]);
  expect(await chat.unprompted({ kind: 'resolve' })).toEqual(['Back with me.', 'What now?']);
  expect(await chat.unprompted({ kind: 'resolve' })).toEqual([]);
  expect(chat.store.events.filter((event) => event !== 'turn_taken')).toEqual([
    'started',
    'handed_off',
    'taken',
    'operator_wrote',
    'resolved',
  ]);
});

it('puts a message that was written for the person, and comes after them, in the inbox and not in the flow', async () => {
  const chat = await handedOff();
  await chat.unprompted({ kind: 'resolve' });
  const late = { kind: 'message', message: { id: 'late', text: 'It is next door', isForPerson: true } };
  const { texts, state } = await chat.take(late);
  expect([texts, state.handoff]).toEqual([[], 'missed']);
  await chat.unprompted({ kind: 'resolve' });
  expect([(await chat.take(late)).state.handoff, await chat.say('Again')]).toEqual([
    undefined,
    ['One moment.'],
  ]);
});

it('lets one operator answer at a time, and hears a repeated message once', async () => {
  const chat = await handedOff();
  expect([await write(chat, 'Hi'), await write(chat, 'Hi')]).toEqual([['Hi'], []]);
  for (const kind of ['take', 'operatorMessage', 'resolve'])
    await expect(
      chat.unprompted({ kind, id: '1', text: 'Me too', actor: 'staff:budi' }),
    ).rejects.toMatchObject({ code: 'conflict' });
  await chat.unprompted({ kind: 'take', force: true, actor: 'staff:budi' });
  await expect(write(chat, 'Still me')).rejects.toThrow('staff:budi');
});

it('is not given back past a message that the operator has not read', async () => {
  const chat = await handedOff();
  const { revision } = (await chat.start()).state;
  await chat.say('One more thing');
  await expect(chat.unprompted({ kind: 'resolve', ifRevision: revision })).rejects.toThrow('said since');
});

it('goes on when nobody comes, and keeps quiet again when somebody then does', async () => {
  const chat = await handedOff();
  expect([await chat.wait(59), await chat.wait(61), await chat.wait(62)]).toEqual([
    [],
    [NOBODY, 'What now?'],
    [],
  ]);
  expect((await chat.start()).state.handoff).toBe('missed');
  await write(chat, 'Sorry for the wait');
  expect([await chat.say('No problem'), await chat.unprompted({ kind: 'resolve' })]).toEqual([
    [],
    ['What now?'],
  ]);
});

it('says nothing when a missed hand-off is only closed', async () => {
  const chat = await handedOff();
  await chat.wait(61);
  expect([await chat.unprompted({ kind: 'resolve' }), (await chat.start()).state.handoff]).toEqual([
    [],
    undefined,
  ]);
});

it('waits for an operator who has come, but not for ever once the visitor has written', async () => {
  const chat = await handedOff();
  await chat.unprompted({ kind: 'take' });
  expect(await chat.wait(61)).toEqual([]);
  await write(chat, 'Hi');
  expect(await chat.wait(HALF_AN_HOUR)).toEqual([]);
  await chat.say('Are you there?');
  expect(await chat.wait(HALF_AN_HOUR)).toEqual([NOBODY, 'What now?']);
});

it('leaves a card working when an operator steps in beside it', async () => {
  const chat = new Chat(
    ask('q', 'Pay?', 'pay'),
    { id: 'pay', type: 'action', action: 'pay', next: 'done' },
    tell('done', 'Paid.', 'q'),
  );
  chat.runs.push(CONFIRMING, {});
  await chat.say('Yes');
  await write(chat, 'Can I help?');
  expect([await chat.say('Is it safe?'), chat.asked.length]).toEqual([[], 1]);
  expect([await chat.answerCard('yes'), await chat.say('Pay again'), chat.asked.at(-1).move]).toEqual([
    [],
    [],
    'confirm',
  ]);
  expect(await chat.unprompted({ kind: 'resolve' })).toEqual(['Paid.', 'Pay?']);
});

it('holds an assistant back after its card, until the conversation is given back', async () => {
  const chat = new Chat(ask('q', '', 'a'), {
    id: 'a',
    type: 'assistant',
    input: '{{q.text}}',
    actions: ['pay'],
    next: 'q',
  });
  chat.replies.push({ calls: [{ id: 'c', name: 'pay', input: '{}' }] }, 'Paid.');
  chat.runs.push(CONFIRMING, {});
  await chat.say('Pay');
  await write(chat, 'One moment');
  expect([await chat.answerCard('yes'), await chat.unprompted({ kind: 'resolve' })]).toEqual([[], ['Paid.']]);
});

it('still hides the answer to a secret question when an operator has stepped in, and not what is said to them', async () => {
  const chat = new Chat(ask('q', ''));
  const args = [{ name: 'code', type: 'string', sensitive: true }];
  const actions = [
    { id: 'open', name: 'Open', type: 'http', args, request: { url: 'https://bank.example/' } },
  ];
  chat.publish(
    [ask('q', 'Type it', 'go'), { id: 'go', type: 'action', action: 'open', args: { code: '{{q.text}}' } }],
    { actions },
  );
  const { conversationId } = (await chat.start()).state;
  await chat.unprompted({ kind: 'take' });
  await chat.say('open sesame');
  await write(chat, 'Can I help?');
  for (const text of ['492817', 'I have lost my phone']) await chat.say(text);
  const transcript = await chat.store.messages(conversationId!);
  expect(transcript.map(({ text }) => text)).toEqual([
    'Type it',
    '***',
    'Can I help?',
    '***',
    'I have lost my phone',
  ]);
});

it('offers an assistant the tool only where its branch is linked, and tells it afterwards what the operator said', async () => {
  const assistant = { id: 'a', type: 'assistant', input: '{{q.text}}', actions: [], history: 5, next: 'q' };
  const chat = new Chat(ask('q', '', 'a'), assistant);
  chat.replies.push('No.', { calls: [{ id: 'c', name: 'CallPerson', input: '{}' }] }, 'Welcome.');
  await chat.say('A person');
  chat.publish([
    ask('q', '', 'a'),
    { ...assistant, onHandoff: 'h' },
    { id: 'h', type: 'handoff', next: 'q' },
  ]);
  expect(await chat.say('A person!')).toEqual([expect.stringContaining('I have asked a person')]);
  await write(chat, 'Refunded to 4111 1111 1111 1111');
  await chat.unprompted({ kind: 'resolve' });
  await chat.say('Thanks');
  expect(chat.prompts.map(({ tools }) => tools.map(({ name }) => name))).toEqual([
    [],
    ['CallPerson'],
    ['CallPerson'],
  ]);
  expect(chat.prompts[2].said.slice(-2).map(({ text }) => text)).toEqual(['Refunded to ***', 'Thanks']);
});
