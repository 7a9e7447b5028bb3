import { beginTurn, dropOldest, earlierTurns, remember } from './history';

const textsOf = (messages) => messages.map(({ text }) => text);

function historyOf(...texts: string[]) {
  const turns = [];
  for (const text of texts) beginTurn(turns, text);
  return turns;
}

it('gives the turns before the current one, each with what was said in it', () => {
  const turns = historyOf('one', 'two');
  remember(turns, { role: 'assistant', text: 'reply' });
  beginTurn(turns, 'three');
  expect([0, 1, 5].map((count) => textsOf(earlierTurns(turns, count)))).toEqual([
    [],
    ['two', 'reply'],
    ['one', 'two', 'reply'],
  ]);
});

it('keeps twenty turns besides the current one', () => {
  const turns = historyOf(...Array.from({ length: 30 }, (_, index) => String(index)));
  expect([turns.length, turns[0][0].text]).toEqual([21, '9']);
});

it('drops old turns for their size, but never the last two', () => {
  const large = 'x'.repeat(70_000);
  expect(textsOf(historyOf('one', large, 'three').flat())).toEqual([large, 'three']);
});

it("cuts an assistant's prompt only at a visitor's message, so that a call keeps its result", () => {
  const call = { id: 'c', name: 'pay', input: '{}' };
  const said: any[] = [
    { role: 'user', text: 'one' },
    { role: 'assistant', text: '', calls: [call] },
    { role: 'tool', call, text: 'x'.repeat(130_000) },
    { role: 'user', text: 'two' },
  ];
  dropOldest(said);
  expect(textsOf(said)).toEqual(['two']);
});

it('keeps only the newest reasoning, and every turn', () => {
  const reasoning = { model: 'm', thoughts: [{ text: 'x'.repeat(30_000) }] };
  const turns: any = [1, 2, 3].map(() => [
    { role: 'user', text: 'Hi' },
    { role: 'assistant', text: 'Hello', reasoning },
  ]);
  beginTurn(turns, 'Again');
  expect(turns.map(([, reply]) => !!reply?.reasoning)).toEqual([false, true, true, false]);
});
