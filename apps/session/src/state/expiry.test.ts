import { expiryIn, refreshedToken, tokenEnding } from './expiry';

const now = Date.parse('2027-01-01T00:00:00Z');
const then = now + 900_000;
const jwt = (exp: number) =>
  `e30.${Buffer.from(JSON.stringify({ exp: exp / 1000 })).toString('base64url')}.x`;

describe("a token's expiry", () => {
  it.each([
    900,
    '900',
    ' 900 ',
    '2027-01-01T00:15:00Z',
    '2027-01-01T09:15:00+09:00',
    '2027-01-01 00:15:00',
    'Fri, 01 Jan 2027 00:15:00 GMT',
    then / 1000,
    `${then / 1000}`,
    then,
  ])('is read from %j', (expired_at) => expect(expiryIn({ expired_at }, now)).toBe(then));

  it("is read from the JWT where it stands nowhere else, and not from a refresh token's", () => {
    expect(expiryIn({ token: jwt(then), refresh_token: jwt(now + 1000), user_id: 7 }, now)).toBe(then);
  });

  it.each([{}, { expired_at: 'never' }, { expired_at: 1e300 }, { token: 'a.b.c' }])(
    'is unknown for %j',
    (fields) => {
      expect(expiryIn(fields, now)).toBeUndefined();
    },
  );

  it('is met ahead of time, and never in a tight loop', () => {
    expect([then, now + 8000, now].map((expiresAt) => tokenEnding(expiresAt, now).refreshAt)).toEqual([
      then - 60_000,
      now + 6000,
      now + 1000,
    ]);
    expect(refreshedToken({ expired_at: 0 }, { lifeMs: 900_000 }, now)).toEqual({});
  });

  it("is the last token's life again where a refresh does not say", () => {
    expect(refreshedToken({ token: 'new' }, { lifeMs: 900_000 }, now).expiresAt).toBe(then);
  });
});

it.each([
  ['expires_in', 901_000],
  ['expiresIn', 901_000],
  ['token_expires_at', 901_000],
  ['refresh_expires_in', undefined],
  ['card_expiry', undefined],
])('reads a field named %s as the expiry %s', (name, instant) => {
  expect(expiryIn({ [name]: 900 }, 1000)).toBe(instant);
});
