import { readNumber, showNumber } from './read-number';

it.each([
  ['2.5', 2.5, 2.5],
  ['2,5', 2.5, 2.5],
  ['0.125', 0.125, 0.125],
  ['-.5', -0.5, -0.5],
  [' １５００ ', 1500, 1500],
  ['1,500.50', 1500.5, 1500.5],
  ['1.500,50', 1500.5, 1500.5],
  ['1.500.000', 1_500_000, 1_500_000],
  ['15 000', 15_000, 15_000],
  ['15,000', 15_000, 'unclear'],
  ['40.000', 40_000, 'unclear'],
  ['1.50.0', 'unreadable', 'unreadable'],
  ['5 s', 'unreadable', 'unreadable'],
])('reads %j', (text, asCount, asPrice) =>
  expect([readNumber(text, false), readNumber(text, true)]).toEqual([asCount, asPrice]),
);

it.each([1.125, 1125, 0.0000001, -2.5])('shows %d so that it is read back', (value) =>
  expect(readNumber(showNumber(value), true)).toBe(value),
);
