import { ask, Chat, CONFIRMING, failing, tell } from '../testing/chat';

const pay = (more = {}) => ({
  id: 'pay',
  type: 'action',
  action: 'pay',
  args: { amount: '{{amount.text}}' },
  ...more,
});
/** A menu, and an errand of two questions and a write. */
const errand = (more = {}) => [
  ask('menu', 'Menu', 'amount', { choices: [{ label: 'Pay' }, { label: 'Hours', next: 'hours' }] }),
  tell('hours', 'Nine to five', 'menu'),
  ask('amount', 'How much?', 'note'),
  ask('note', 'What for?', 'pay'),
  pay({ next: 'menu', ...more }),
];

async function atLastQuestion(nodes: object[], amount = '5') {
  const chat = new Chat(...nodes);
  await chat.say('Pay');
  await chat.say(amount);
  return chat;
}

describe('a flow', () => {
  it('walks to its first wait, and stays there for an input that answers nothing', async () => {
    const chat = new Chat(tell('hi', 'Hello', 'q'), ask('q', 'Name?'));
    expect((await chat.start()).texts).toEqual(['Hello', 'Name?']);
    expect(await chat.start()).toMatchObject({ messages: [], state: { revision: 1, ended: false } });
  });

  it('takes a message that came before the question as its answer', async () => {
    const chat = new Chat(tell('hi', 'Hello', 'q'), ask('q', 'Name?', 'bye'), tell('bye', 'Bye, {{q.text}}'));
    expect(await chat.say('Ani')).toEqual(['Hello', 'Bye, Ani']);
  });

  it('asks the question if that message is none of its choices', async () =>
    expect(await new Chat(...errand()).say('Hello')).toEqual(['Menu']));

  it('starts again after its end only for a message', async () => {
    const chat = new Chat(tell('hi', 'Hello'));
    await chat.start();
    expect((await chat.start()).texts).toEqual([]);
    expect(await chat.say('Again')).toEqual(['Hello']);
    expect(chat.store.events.filter((event) => event !== 'turn_taken').join()).toBe(
      'started,ended,started,ended',
    );
  });

  it('answers a message that is sent twice once', async () => {
    const chat = new Chat(ask('q', 'Well?', 'echo'), tell('echo', '{{q.text}}', 'q'));
    expect([await chat.say('One', 'm1'), await chat.say('One', 'm1')]).toEqual([['One', 'Well?'], []]);
  });

  it('keeps only the parts of a result that it uses', async () => {
    const read = { id: 'b', type: 'action', action: 'balance', next: 'q' };
    const chat = new Chat(read, ask('q', 'You have {{b.result.total}}'));
    chat.runs.push({ result: { total: 7, history: [1, 2] } });
    await chat.start();
    expect(chat.state.variables).toEqual({ 'b.result.total': 7 });
  });

  it('gives an answer that is a secret to the condition, and to no text', async () => {
    const check = { id: 'c', type: 'condition', value: '{{q.text}}', test: { equals: '482913' }, next: 'ok' };
    const chat = new Chat(ask('q', 'Please enter your PIN.', 'c'), check, tell('ok', 'Right: {{q.text}}'));
    expect((await chat.start()).state.expectsSecret).toBe(true);
    expect(await chat.say('482913')).toEqual(['Right: ***']);
  });
});

describe('an errand', () => {
  it('goes back to its last question when its card is cancelled', async () => {
    const chat = await atLastQuestion(errand());
    chat.runs.push(CONFIRMING, { status: 'cancelled' });
    await chat.say('Rent');
    expect(await chat.answerCard('no')).toEqual(['What for?']);
    expect(chat.asked.at(-1).move).toBe('cancel');
  });

  it('confirms only the card that waits', async () => {
    const chat = await atLastQuestion(errand());
    chat.runs.push(CONFIRMING, CONFIRMING, {});
    await chat.say('Rent');
    await chat.take({ kind: 'cardAnswer', answer: 'yes', waitId: 'another.1' });
    await chat.answerCard('yes');
    expect(chat.asked.slice(1)).toMatchObject([{ move: 'follow' }, { move: 'confirm', revision: 1 }]);
  });

  it.each([
    ['plenty', 'could not read that as a number'],
    ['500', 'at most 100'],
  ])('asks again for the answer %s that was refused, though it was not the last', async (amount, notice) => {
    const chat = await atLastQuestion(errand(), amount);
    chat.runs.push(failing('invalid_arguments', { revision: 0 }));
    expect(await chat.say('Rent')).toEqual([expect.stringContaining(notice), 'How much?']);
  });

  it("is left after an unknown outcome, even against the builder's branch", async () => {
    const chat = await atLastQuestion(errand({ onUnknown: 'note' }));
    chat.runs.push(failing('timeout', { outcomeUnknown: true }));
    expect(await chat.say('Rent')).toEqual([expect.stringContaining('could not find out'), 'Menu']);
  });

  it('is left when Wakil would refuse its action again', async () => {
    const chat = await atLastQuestion(errand());
    chat.runs.push(failing('action_stopped', { revision: 0 }));
    expect(await chat.say('Rent')).toEqual([expect.stringContaining('no longer available'), 'Menu']);
  });

  it('never says "try again" of a step that failed after its write', async () => {
    const read = { id: 'b', type: 'action', action: 'balance', next: 'menu' };
    const chat = await atLastQuestion([...errand({ next: 'b' }), read]);
    chat.runs.push({}, failing('timeout'));
    expect(await chat.say('Rent')).toEqual(['"Pay" went through, but the step after it did not.', 'Menu']);
  });
});
