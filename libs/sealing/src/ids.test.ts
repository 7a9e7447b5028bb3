import { newId } from './ids';

it('makes distinct ids that sort by time, and then in order', () => {
  const before = Date.now();
  const ids = Array.from({ length: 5000 }, newId);
  expect([...new Set(ids)].sort()).toEqual(ids);
  expect(new Set(ids.map((id) => id.slice(-10))).size).toBeGreaterThan(4990);
  expect(parseInt(ids[0].replace('-', '').slice(0, 12), 16)).toBeGreaterThanOrEqual(before);
});
