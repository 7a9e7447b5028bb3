import { percentile } from './percentile';

test('a percentile is one of the values', () => {
  const values = Array.from({ length: 100 }, (_, place) => 100 - place);
  expect([50, 95, 100].map((percent) => percentile(values, percent))).toEqual([50, 95, 100]);
});
