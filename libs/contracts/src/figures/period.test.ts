import { periodOf } from './period';

const boundsOf = (query) => periodOf(query).bounds.map((ms) => new Date(ms).toISOString().slice(5, 16));

it.each([
  [undefined, '2026-06-01T20:00Z', ['06-01T00:00', '06-02T00:00']],
  ['Asia/Kolkata', '2026-06-01T20:00Z', ['06-01T18:30', '06-02T18:30']],
  ['Asia/Kathmandu', '2026-06-01T18:14Z', ['05-31T18:15', '06-01T18:15']],
  ['America/St_Johns', '2026-06-01T02:00Z', ['05-31T02:30', '06-01T02:30']],
  ['America/New_York', '2026-03-08T20:00Z', ['03-08T05:00', '03-09T04:00']],
  ['America/New_York', '2026-11-01T20:00Z', ['11-01T04:00', '11-02T05:00']],
  // One day has no midnight, and the other has two.
  ['America/Havana', '2026-03-08T20:00Z', ['03-08T05:00', '03-09T04:00']],
  ['America/Havana', '2026-11-01T20:00Z', ['11-01T04:00', '11-02T05:00']],
  ['Australia/Lord_Howe', '2026-10-04T00:00Z', ['10-03T13:30', '10-04T13:00']],
])('finds the day in %s at %s', (timeZone, from, bounds) => {
  const to = new Date(Date.parse(from) + 1).toISOString();
  expect(boundsOf({ timeZone, from, to, step: 'day' })).toEqual(bounds);
});

it.each([
  ['Asia/Kathmandu', ['11-01T04:15', '11-01T05:15', '11-01T06:15', '11-01T07:15']],
  ['America/New_York', ['11-01T05:00', '11-01T06:00', '11-01T07:00']],
])('finds the hours in %s', (timeZone, bounds) => {
  expect(boundsOf({ timeZone, from: '2026-11-01T05:00Z', to: '2026-11-01T07:00Z' })).toEqual(bounds);
});

it('takes 1,000 steps, and neither more nor none', () => {
  const hours = (count) => ({
    step: 'hour',
    from: new Date(0).toJSON(),
    to: new Date(count * 3_600_000).toJSON(),
  });
  expect(boundsOf(hours(1000))).toHaveLength(1001);
  for (const count of [0, 1001]) expect(() => boundsOf(hours(count))).toThrow('at most 1000 hours');
});
