import { Outages } from './outages';

it('passes a model over for a minute, and then lets one caller try it', () => {
  const outages = new Outages();
  const failure = { code: 'model_timeout', message: 'Silent.' } as const;
  outages.begin('m', { ...failure, detail: "A visitor's words" }, 0);
  expect([59_999, 60_000, 60_001].map((now) => outages.failureOf('m', now))).toEqual([
    failure,
    undefined,
    failure,
  ]);
  outages.end('m');
  expect(outages.failureOf('m', 60_002)).toBeUndefined();
});
