import { ask, Chat, CONFIRMING, failing, tell } from '../testing/chat';

const calling = (...names: string[]) => ({
  calls: names.map((name, index) => ({ id: `c${index}`, name, input: '{}' })),
});

function chatWith(more = {}) {
  const node = {
    id: 'a',
    type: 'assistant',
    input: '{{q.text}}',
    actions: ['pay', 'balance'],
    next: 'q',
    ...more,
  };
  return new Chat(ask('q', 'Anything else?', 'a'), node);
}

const lastSeen = (chat: Chat) => chat.prompts.at(-1).said.map(({ text }) => text);

it('sees as many earlier turns as its node allows', async () => {
  const chat = chatWith({ history: 1 });
  chat.replies.push('A.', 'B.', 'C.');
  for (const text of ['one', 'two', 'three']) await chat.say(text);
  expect(lastSeen(chat)).toEqual(['two', 'B.', 'Anything else?', 'three']);
});

it('keeps the answer to a question of its own', async () => {
  const chat = chatWith();
  chat.replies.push('How much?', 'Fine.');
  expect([await chat.say('Pay'), await chat.say('5')]).toEqual([['How much?'], ['Fine.', 'Anything else?']]);
  expect(lastSeen(chat)).toEqual(['Pay', 'How much?', '5']);
});

it('goes on with its next call after a card, and may call no tool past its limit', async () => {
  const chat = chatWith({ maxRuns: 2 });
  chat.replies.push(calling('pay', 'balance'), 'Paid.');
  chat.runs.push(CONFIRMING, {}, { result: 95 });
  expect(await chat.say('Pay')).toEqual([]);
  expect(await chat.answerCard('yes')).toEqual(['Paid.', 'Anything else?']);
  expect([lastSeen(chat).at(-1), chat.prompts.at(-1).mayCall]).toEqual([
    expect.stringContaining('95'),
    false,
  ]);
});

it('keeps its system prompt and tools until the visitor speaks again, and hears of a login with the result', async () => {
  const chat = chatWith({ maxRuns: 1 });
  chat.replies.push(calling('pay'), 'Please check.', 'Hello.');
  chat.runs.push({ status: 'waiting', waitingFor: 'login' }, failing('timeout', { outcomeUnknown: true }));
  await chat.say('Pay');
  chat.view = { ...chat.view, loggedIn: true, visible: { name: 'Ana' } };
  await chat.answerCard('done');
  expect(lastSeen(chat).at(-1)).toContain('Ana');
  await chat.say('Hi');
  const [first, second, third] = chat.prompts.map(({ system, situation, tools }) => ({
    system,
    situation,
    tools,
  }));
  expect(second).toEqual(first);
  expect(third).toEqual({
    system: first.system,
    situation: expect.stringMatching(/Ana.*unknown/s),
    tools: [...first.tools, expect.objectContaining({ name: 'Logout' })],
  });
});

it.each([
  [{}, 'UTC'],
  [{ language: 'ja' }, 'Asia/Tokyo'],
  [{ language: 'id', timeZone: 'Asia/Makassar' }, 'Asia/Makassar'],
])('with %j, is told the date in %s', async (setting, zone) => {
  const chat = chatWith();
  chat.publish(chat.replica.find().agent.flow.nodes, setting).replies.push('Hello.');
  await chat.say('Hi');
  expect(chat.prompts[0].situation).toContain(`(${zone})`);
});

it("marks an answer that broke off, and gives the builder's branch none of the cause", async () => {
  const chat = chatWith({ onError: 'sorry' });
  chat.publish([...chat.replica.find().agent.flow.nodes, tell('sorry', '{{a.errorCode}}: {{a.error}}')]);
  const failure = { code: 'model_cut_off', message: 'Raise maxOutputTokens.', detail: 'length' };
  chat.replies.push({ text: 'The fee is 1,2', failure });
  expect(await chat.say('Fee')).toEqual([
    'The fee is 1,2… (This answer broke off, so please do not rely on it.)',
    'model_cut_off: Sorry, I cannot write an answer just now.',
  ]);
  expect(chat.store.events).toContain('model_failed');
});

it('does not repeat a write whose outcome is unknown', async () => {
  const chat = chatWith();
  chat.replies.push(calling('pay', 'pay'), 'Please check.');
  chat.runs.push(failing('timeout', { outcomeUnknown: true }));
  await chat.say('Pay');
  expect([chat.asked.length, lastSeen(chat).at(-1)]).toEqual([1, expect.stringContaining('not run again')]);
});

it("gives a message that was written instead of a yes to the flow's question", async () => {
  const chat = chatWith();
  chat.replies.push(calling('pay'), 'Nine.');
  chat.runs.push(CONFIRMING, { status: 'cancelled' });
  await chat.say('Pay');
  await chat.say('When do you open');
  expect([chat.asked.at(-1).move, lastSeen(chat)]).toEqual(['cancel', ['When do you open']]);
});

it('logs the visitor out when they ask, and starts the flow again', async () => {
  const chat = chatWith();
  chat.view.loggedIn = true;
  chat.replies.push(calling('Logout'));
  expect(await chat.say('Log me out')).toEqual(['You are logged out.', 'Anything else?']);
  expect(chat.view.loggedIn).toBe(false);
});
