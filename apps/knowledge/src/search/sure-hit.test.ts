import { isBestSure } from './sure-hit';

const FREE = '返品の送料は無料ですか？';

it.each([
  ['leads by far', '送料', [0.8, 0.5], [FREE, 'B'], true],
  ['leads narrowly', '送料', [0.88, 0.8], [FREE, 'B'], false],
  ['is weak', FREE, [0.5], [FREE], false],
  ['has the query as its title', ' 返品の送料は無料ですか? ', [0.88, 0.8], [FREE, 'B'], true],
  ['shares that title with the next', FREE, [0.88, 0.8], [FREE, FREE], false],
  ['has that title, and a close second that was not read', FREE, [0.88, 0.8], [FREE], false],
])('a best hit that %s', (_, query, scores, titles, isSure) => {
  const [ranked, hits] = [scores.map((score) => ({ score })), titles.map((title) => ({ title }))];
  expect(isBestSure(query, ranked, hits)).toBe(isSure);
});
