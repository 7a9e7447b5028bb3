import { chanceOfHigher, ndcgAt10 } from './measures';

test('nDCG@10 discounts by rank, and counts what was not found', () => {
  expect(ndcgAt10(['a', 'b'], ['b', 'a'])).toBe(1);
  expect(ndcgAt10(['x', 'y', 'a'], ['a'])).toBe(0.5);
  expect(ndcgAt10(['a'], ['a', 'b'])).toBeCloseTo(0.613, 3);
  expect(ndcgAt10([...'0123456789a'], ['a'])).toBe(0);
});

test('the area under the ROC curve counts a tie as half', () => {
  expect(chanceOfHigher([0.9, 0.5], [0.5, 0.1])).toBe(0.875);
});
