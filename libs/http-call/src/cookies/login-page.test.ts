import type { CallOutcome } from '../call';
import { type Sketch, useCaller } from '../testing/calling';
import { answer, type Handler } from '../testing/loopback';
import { showsLoginPage } from './login-page';

it.each([
  ['/login?next=/a', true],
  ['/index.php?page=login', true],
  ['/index.php?route=account/login', true],
  ['/customer/account/login/referer/aHR0cA/', true],
  ['/auth', true],
  ['/?error', true],
  ['/?login_error=1', true],
  ['/index.php?pesan=gagal', true],
  ['/home?error=0', false],
  ['/account?from=login', false],
  ['/login/success', false],
  ['/index.php?page=login_history', false],
])('takes a login that leads to %s for a no: %s', (location, isNo) => {
  const outcome: CallOutcome = { status: 'completed', sent: true, durationMs: 0, httpStatus: 302 };
  expect(showsLoginPage({ ...outcome, headers: { location } })).toBe(isNo);
});

describe("a member's call", () => {
  const world = useCaller();
  const form = (action: string) =>
    answer(`<form method="post" action="${action}"><input type="password"></form>`, 200, {
      'content-type': 'text/html',
    });
  const redirect = (location: string) => answer('', 302, { location });
  const formPost: Sketch = { method: 'POST', success: [{ status: 302 }] };
  const [ended, unknown] = [{ httpStatus: 401 }, { outcomeUnknown: true }];

  it.each<[string, Handler, Sketch, object]>([
    ['a read that gets the login form', form('/login'), {}, ended],
    ['a read that is sent to a login route', redirect('/?page=login'), {}, ended],
    ['a write that gets the login form', form('/login'), { method: 'POST' }, unknown],
    ['a write that is sent to the login page', redirect('/login'), formPost, unknown],
  ])('is no success for %s', async (_, handler, sketch, expected) => {
    world.api.handler = handler;
    const outcome = await world.send(sketch, { usesCookies: 'member' });
    expect(outcome).toMatchObject({ status: 'error', ...expected });
    expect(outcome.error?.message).toContain('login page');
  });

  it.each<[string, Handler, Sketch]>([
    ['a page on which to change a password', form('/account/password'), {}],
    ['a write that leads elsewhere', redirect('/orders'), formPost],
    ['a page that the conditions have read', form('/login'), { success: [{ path: '$', contains: 'post' }] }],
  ])('is a success for %s', async (_, handler, sketch) => {
    world.api.handler = handler;
    expect((await world.send(sketch, { usesCookies: 'member' })).status).toBe('completed');
  });
});
