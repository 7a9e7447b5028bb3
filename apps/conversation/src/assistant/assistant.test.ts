import { ask, Chat, CONFIRMING, failing } from '../testing/chat';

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

it('goes on with its next call after a card, and is offered no tool past its limit', async () => {
  const chat = chatWith({ maxRuns: 2 });
  chat.replies.push(calling('pay', 'balance'), 'Paid.');
  chat.runs.push(CONFIRMING, {}, { result: 95 });
  expect(await chat.say('Pay')).toEqual([]);
  expect(await chat.answerCard('yes')).toEqual(['Paid.', 'Anything else?']);
  expect([lastSeen(chat).at(-1), chat.prompts.at(-1).tools]).toEqual([expect.stringContaining('95'), []]);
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
