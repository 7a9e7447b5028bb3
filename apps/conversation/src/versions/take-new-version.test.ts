import { ask, Chat, CONFIRMING, tell } from '../testing/chat';

const UPDATED = 'This chat has just been updated, so I have to ask again.';

const menu = (next = 'fee') => ask('menu', 'Menu', next, { choices: [{ label: 'Pay' }] });
const pay = (amount = 'amount') => ({
  id: 'pay',
  type: 'action',
  action: 'pay',
  args: { amount: `{{${amount}.text}}` },
  next: 'done',
});
const OLD = {
  menu: menu(),
  fee: tell('fee', 'It is free.', 'amount'),
  amount: ask('amount', 'How much?', 'pay'),
  pay: pay(),
  done: tell('done', 'Paid.', 'menu'),
};

const versionWith = (changes: object) => Object.values({ ...OLD, ...changes });

/** A visitor who has been asked "How much?" when these changes are published. */
async function waitingAcross(changes: object) {
  const chat = new Chat(...Object.values(OLD));
  await chat.say('Pay');
  return chat.publish(versionWith(changes));
}

it('keeps the place, and goes on in the new version', async () => {
  const chat = await waitingAcross({ done: tell('done', 'Sent.', 'menu') });
  chat.runs.push({});
  expect(await chat.say('5')).toEqual(['Sent.', 'Menu']);
  expect(chat.asked).toMatchObject([{ agentVersion: 2, args: { amount: 5 } }]);
});

it('finds a question that only has a new id', async () => {
  const chat = await waitingAcross({
    fee: tell('fee', 'It is free.', 'sum'),
    amount: ask('sum', 'How much?', 'pay'),
    pay: pay('sum'),
  });
  chat.runs.push({});
  // What the answer writes is spelled differently now, so it is asked for again, but the errand is not restarted.
  expect(await chat.say('5')).toEqual([UPDATED, 'How much?']);
  expect(await chat.say('5')).toEqual(['Paid.', 'Menu']);
});

it('says new words before it writes, and asks again', async () => {
  const chat = await waitingAcross({ fee: tell('fee', 'It costs 2.', 'amount') });
  expect(await chat.say('5')).toEqual([UPDATED, 'It costs 2.', 'How much?']);
  expect(chat.asked).toEqual([]);
});

it('puts nobody behind a login that they have not passed', async () => {
  const chat = await waitingAcross({ menu: menu('in'), in: { id: 'in', type: 'login', next: 'fee' } });
  expect(await chat.say('5')).toEqual([UPDATED, 'Menu']);
  expect(chat.asked).toEqual([]);
});

it('leaves a card on the version that showed it', async () => {
  const chat = new Chat(...Object.values(OLD));
  chat.runs.push(CONFIRMING, {});
  await chat.say('Pay');
  await chat.say('5');
  chat.publish(versionWith({ done: tell('done', 'Sent.', 'menu'), menu: { ...menu(), text: 'New menu' } }));
  expect(await chat.answerCard('yes')).toEqual(['Paid.', 'New menu']);
});
