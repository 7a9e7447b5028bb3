import { subjectOf } from './claimant';

const subject = (context) => subjectOf({ account: 'a', typed: 't' }, context);

it('knows a visitor again by what does not change from login to login', () => {
  const first = subject({ user_id: 1, token: 'a', csrf: 'a', lastLogin: 1, issued_at: 1 });
  expect(subject({ user_id: 1, token: 'b', csrf: 'b', lastLogin: 2, issued_at: 2 })).toBe(first);
  expect(subject({ user_id: 2, token: 'a', csrf: 'a', lastLogin: 1, issued_at: 1 })).not.toBe(first);
});
