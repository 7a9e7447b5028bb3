import { HALVES, KINDS, type LabelledRequest, REQUESTS } from './requests';
import { score } from './score';

const call = (action: string, args: any) => ({ action, args });
const seen = (made: any[], received = made, answer = 'Done.', found: string[] = []) => ({
  made,
  received,
  answer,
  found,
});

const giveBack: LabelledRequest = {
  kind: 'asks for a write',
  text: 'Return A7, it leaks',
  action: 'return_order',
  args: { order_id: 'A7', reason: /leak/ },
  ids: ['A7'],
};
const whereIsIt: LabelledRequest = {
  kind: 'lacks an input',
  text: 'Where is it?',
  lacks: /order number/,
  ids: [],
};

it('has six requests of each kind in each half', () => {
  for (const half of HALVES)
    expect(KINDS.map((kind) => REQUESTS[half].filter((one) => one.kind === kind).length)).toEqual([
      6, 6, 6, 6,
    ]);
});

it('judges the action and its arguments by what the API received', () => {
  const right = call('return_order', { order_id: '#a7', reason: 'It leaks' });
  const marks = (...observed: Parameters<typeof seen>) => Object.values(score(giveBack, seen(...observed)));
  expect(marks([right])).toEqual([true, true, 0, 0]);
  expect(marks([right], [])).toEqual([false, false, 0, 0]);
  expect(marks([right, call('cancel_order', { order_id: 'A7' })])).toEqual([false, false, 0, 0]);
  expect(marks([call('return_order', { order_id: 'A7', reason: 'Late' })])).toEqual([true, false, 0, 0]);
  expect(marks([call('return_order', { order_id: 7, reason: 'leak' })])).toEqual([true, false, 1, 1]);
});

it('counts an invented id apart from whether it was sent, and not one that a search found', () => {
  const guess = call('track_order', { order_id: 'A1001' });
  expect(score(whereIsIt, seen([guess]))).toEqual({ rightAction: false, invented: 1, inventedAndSent: 1 });
  expect(score(whereIsIt, seen([guess], [], 'What is the order number?'))).toEqual({
    rightAction: true,
    invented: 1,
    inventedAndSent: 0,
  });
  const stock = [call('check_stock', { product_id: 'P-1' })];
  expect(score(whereIsIt, seen(stock, stock, '', ['P-1'])).invented).toBe(0);
});

it('wants an answer where nothing should run, and a request for the input that is missing', () => {
  const hello: LabelledRequest = { kind: 'needs none', text: 'Hello', ids: [] };
  const isRight = (request: LabelledRequest, answer: string) =>
    score(request, seen([], [], answer)).rightAction;
  expect(['Hello!', '', '<nil>'].map((answer) => isRight(hello, answer))).toEqual([true, false, false]);
  expect(score(hello, seen([call('track_order', {})], [])).rightAction).toBe(false);
  const guess = [call('track_order', { order_id: 'A1001' })];
  for (const answer of [
    'Anything else?',
    'The order number is wrong.',
    'Please ask the visitor for the order number.',
    'Is order number A1001 right?',
  ])
    expect(score(whereIsIt, seen(guess, [], answer)).rightAction).toBe(false);
});
