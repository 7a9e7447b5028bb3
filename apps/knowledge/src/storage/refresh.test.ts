import { nextRefresh } from './refresh';

const now = new Date('2027-03-01T10:00:00Z');

test.each([
  ['90m', '2027-03-01T11:30:00.000Z'],
  ['7d', '2027-03-08T10:00:00.000Z'],
  ['0 3 * * *', '2027-03-02T03:00:00.000Z'],
  ['@hourly', '2027-03-01T11:00:00.000Z'],
])('%s is next due at %s', (refresh, due) => expect(nextRefresh(refresh, now)?.toISOString()).toBe(due));

test.each(['0s', '15', 'often', '0 0 31 2 *', '2030-01-01T00:00:00'])('%s is never due', (refresh) => {
  expect(nextRefresh(refresh, now)).toBeNull();
});
