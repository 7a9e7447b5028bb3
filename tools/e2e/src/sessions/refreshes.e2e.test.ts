import { useBank } from '../harness/stand-ins/bank';
import { eventually, publish } from '../harness/clients/client';

const bank = useBank();
let agentId;
beforeAll(
  async () =>
    (agentId = await publish(
      bank.agent({ staleWhen: [{ status: 403 }, { path: '$.err', equals: 'stale' }] }),
    )),
);

async function loggedIn(account = {}, id = agentId) {
  const customer = await bank.customer(id, account);
  expect((await customer.logIn()).body).toEqual({ loggedIn: true });
  return customer;
}
const askedToLogInAgain = { status: 'waiting', waitingFor: 'login', error: { code: 'session_expired' } };

describe('a token in expiring mode', () => {
  it.each([
    ['has expired', 0],
    ['is refused early', 900],
  ])('is refreshed once for 100 simultaneous runs when it %s', async (_, expiresIn) => {
    const { run, account } = await loggedIn({ expiresIn });
    if (expiresIn) account.access = 'another';
    const runs = await Promise.all(Array.from({ length: 100 }, () => run('balance')));
    expect(runs.map(({ status }) => status)).toEqual(Array(100).fill('completed'));
    expect(account.refreshes).toBe(1);
  });

  it('is refreshed for an idle visitor, and the reply is merged into the context', async () => {
    const { run, account, user, sent } = await loggedIn({ expiresIn: 2 });
    await eventually(() => expect(account.refreshes).toBe(1));
    expect((await run('balance')).result).toEqual({ path: `/users/${user}/balance` });
    expect([account.refreshes, sent('balance').at(-1)!.headers.authorization]).toEqual([
      1,
      `Bearer ${account.access}`,
    ]);
  });

  it.each([
    ['401', undefined],
    ['403', (response) => response.writeHead(403).end()],
    ['200 with an error', () => ({ err: 'stale' })],
  ])('is refreshed on a %s; a read is tried again, and a write is confirmed anew', async (_, onStale) => {
    const { run, confirm, account, sent, visitor } = await loggedIn({ onStale });
    account.access = 'another';
    expect([(await run('balance')).status, sent('balance').length, account.refreshes]).toEqual([
      'completed',
      2,
      1,
    ]);

    account.access = 'another';
    const transfer = await run('transfer');
    expect(await confirm(transfer)).toMatchObject({ status: 'waiting', waitingFor: 'confirmation' });
    expect([sent('transfer').length, account.refreshes]).toEqual([1, 2]);
    const lateClick = await visitor.ok(
      'POST',
      `/v1/runs/${transfer.id}/confirm?revision=${transfer.revision}`,
    );
    expect([lateClick.waitingFor, sent('transfer').length]).toEqual(['confirmation', 1]);
    expect([(await confirm(transfer)).status, sent('transfer').length]).toEqual(['completed', 2]);
  });

  it('is known by staleWhen in a write whose success conditions find nothing', async () => {
    const pay = bank.action('pay', 'POST', '/users/<user_id>/pay', {
      success: [{ path: '$.path', contains: 'pay' }],
    });
    const id = await publish(bank.agent({ staleWhen: [{ path: '$.err', equals: 'stale' }] }, pay));
    const { run, confirm, account } = await loggedIn({ onStale: () => ({ err: 'stale' }) }, id);
    account.access = 'another';
    const again = await confirm(await run('pay'));
    expect([again.waitingFor, (await confirm(again)).status]).toEqual(['confirmation', 'completed']);
  });

  it('is refreshed only once for a run', async () => {
    const { run, account, sent, isLoggedIn } = await loggedIn({ onRefresh: () => ({ access: 'useless' }) });
    account.access = 'another';
    expect(await run('balance')).toMatchObject({ status: 'error', error: { code: 'token_rejected' } });
    expect([account.refreshes, sent('balance').length, await isLoggedIn()]).toEqual([1, 2, true]);
  });

  it('asks for a login again after a definite rejection, and the runs then go on', async () => {
    const { run, read, confirm, logIn, account, sent } = await loggedIn();
    const transfer = await run('transfer');
    account.access = account.refresh = 'another';
    const balance = await run('balance');
    expect([balance, await confirm(transfer).catch(() => read(transfer))]).toMatchObject([
      askedToLogInAgain,
      askedToLogInAgain,
    ]);
    await logIn();
    await eventually(async () =>
      expect([(await read(balance)).status, (await read(transfer)).waitingFor]).toEqual([
        'completed',
        'confirmation',
      ]),
    );
    expect(sent('transfer')).toEqual([]);
  });

  it.each([
    ['a 503', (response) => response.writeHead(503).end()],
    ['a 429', (response) => response.writeHead(429).end()],
    ['a cut connection', (response) => response.destroy()],
    ['a reply with no token', () => ({ access: null, expires_in: 0 })],
    ['a maintenance page', (response) => response.end('Back soon')],
  ])('is kept through %s, which fails only that run', async (_, onRefresh) => {
    const { run, account } = await loggedIn({ onRefresh });
    account.access = 'another';
    expect(await run('balance')).toMatchObject({ status: 'error', error: { code: 'refresh_failed' } });
    account.onRefresh = undefined;
    expect((await run('balance')).status).toBe('completed');
  });

  it('is not brought back by a refresh that a logout overtook', async () => {
    let release;
    const { run, post, account, user, isLoggedIn, sent } = await loggedIn({
      onRefresh: () => new Promise((resolve) => (release = resolve)),
    });
    account.access = 'another';
    const balance = run('balance');
    await eventually(() => expect(release).toBeDefined());
    await post('logout');
    release();
    expect([(await balance).status, await isLoggedIn(), sent('balance').length]).toEqual([
      'cancelled',
      false,
      1,
    ]);
    await eventually(() =>
      expect(bank.api.requests(`/logout/${user}`).at(-1)!.headers.authorization).toBe(
        `Bearer ${account.access}`,
      ),
    );
  });

  it.each([
    ['sessionTtl', { sessionTtl: '1s' }, 900],
    ["the token's expiry, with nothing to refresh it", { refreshAction: undefined }, 1],
  ])('ends the login at %s', async (_, context, expiresIn) => {
    const { run, isLoggedIn } = await loggedIn({ expiresIn }, await publish(bank.agent(context)));
    await eventually(async () => expect(await isLoggedIn()).toBe(false));
    expect(await run('balance')).toMatchObject(askedToLogInAgain);
  });
});

describe('a login in persistent mode', () => {
  it('lasts until logout, whatever the token says', async () => {
    const { run, account, isLoggedIn } = await loggedIn(
      { expiresIn: 0 },
      await publish(bank.agent({ mode: undefined })),
    );
    expect((await run('balance')).status).toBe('completed');
    account.access = 'another';
    expect(await run('balance')).toMatchObject({ status: 'error', httpStatus: 401 });
    expect([account.refreshes, await isLoggedIn()]).toEqual([0, true]);
  });
});
