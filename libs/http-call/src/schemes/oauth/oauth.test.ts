import { useCaller } from '../../testing/calling';
import { answer } from '../../testing/loopback';
import { TokenKeeper } from './token-keeper';

describe('an OAuth secret', () => {
  const world = useCaller();
  const send = (sketch = {}, grant = {}, sealed = 'first') => {
    const oauth = {
      tokenUrl: `${world.other.origin}/token`,
      clientId: 'my app',
      clientSecret: 'p+ss:w/rd',
      ...grant,
    };
    const secret = () => ({ oauth, hosts: ['127.0.0.1'], sealed });
    return world.send({ headers: { Authorization: 'Bearer {{secrets.K}}' }, ...sketch }, { secret });
  };
  const used = () => world.api.requests.map(({ headers }) => headers.authorization!.slice(7));
  const refuseFirstToken = () => {
    world.api.handler = (request, response) =>
      answer({ seen: used() }, request.headers.authorization === 'Bearer token-1' ? 401 : 200)(
        request,
        response,
      );
  };
  beforeEach(() => {
    world.other.handler = (request, response) =>
      answer({ access_token: `token-${world.other.requests.length}`, expires_in: '3600' })(request, response);
  });

  it('is fetched once for simultaneous and later calls, and again once it is saved again', async () => {
    await Promise.all(Array.from({ length: 20 }, () => send()));
    await send();
    await send({}, {}, 'second');
    expect(used()).toEqual([...Array(21).fill('token-1'), 'token-2']);
  });

  it('authenticates with Basic, or in the body', async () => {
    await send({}, { scope: 'read write', audience: 'https://api' });
    await send({}, { clientAuth: 'body' }, 'second');
    expect(world.other.requests.map(({ headers, body }) => [headers.authorization, body])).toEqual([
      [
        `Basic ${btoa('my%20app:p%2Bss%3Aw%2Frd')}`,
        'grant_type=client_credentials&scope=read+write&audience=https%3A%2F%2Fapi',
      ],
      [undefined, 'grant_type=client_credentials&client_id=my+app&client_secret=p%2Bss%3Aw%2Frd'],
    ]);
  });

  it('is renewed once for many reads that got 401, and both tokens are masked', async () => {
    refuseFirstToken();
    const outcomes = await Promise.all(Array.from({ length: 10 }, () => send()));
    expect(outcomes.map(({ status }) => status)).toEqual(Array(10).fill('completed'));
    expect(world.other.requests).toHaveLength(2);
    expect(new Set(outcomes.flatMap(({ result }: any) => result.seen))).toEqual(new Set(['***']));
  });

  it.each([503, 401])('is applied anew after a %i, and both tokens are masked', async (status) => {
    let sealed = 'first';
    const oauth = { tokenUrl: `${world.other.origin}/token`, clientId: 'app', clientSecret: 'secret' };
    world.api.handler = (request, response) => {
      sealed = 'second';
      answer({ seen: used() }, used().length === 1 ? status : 200)(request, response);
    };
    const secret = () => ({ oauth, hosts: ['127.0.0.1'], sealed });
    const outcome = await world.send({ headers: { Authorization: 'Bearer {{secrets.K}}' } }, { secret });
    expect(used()).toEqual(['token-1', 'token-2']);
    expect(outcome.result).toEqual({ seen: ['***', '***'] });
  });

  it('tries a read again only once', async () => {
    world.api.handler = answer({}, 401);
    expect(await send()).toMatchObject({ status: 'error', httpStatus: 401 });
    expect(used()).toEqual(['token-1', 'token-2']);
  });

  it('never sends a write again, and gives the next one a new token', async () => {
    refuseFirstToken();
    expect((await send({ method: 'POST' })).httpStatus).toBe(401);
    expect((await send({ method: 'POST' })).status).toBe('completed');
    expect(used()).toEqual(['token-1', 'token-2']);
  });

  it.each([
    [
      answer({ error: 'invalid_client', error_description: 'p+ss:w/rd' }, 401),
      1,
      /401 \(invalid_client\) with no/,
    ],
    [answer('<html>Log in</html>'), 1, /200 with no access_token/],
    [answer('', 307, { location: '/elsewhere' }), 1, /307/],
    [answer('', 503), 3, /503/],
  ])('sends nothing when the token server fails (%#), and recovers', async (handler, tries, message) => {
    const working = world.other.handler;
    world.other.handler = handler;
    expect(await send({ method: 'POST' })).toEqual({
      status: 'error',
      sent: false,
      durationMs: expect.any(Number),
      error: {
        code: 'token_failed',
        message: expect.stringMatching(message),
        reason: expect.objectContaining({ code: 'token.failed' }),
      },
    });
    expect([world.other.requests.length, used()]).toEqual([tries, []]);
    world.other.handler = working;
    expect((await send()).status).toBe('completed');
  });

  it('passes the address guard', async () => {
    const { error } = await send({}, { tokenUrl: `https://127.0.0.1:${world.other.port}/token` });
    expect(error!.message).toMatch(/secret K: 127.0.0.1 is not a public address/);
    expect(world.other.connections).toBe(0);
  });

  it("is waited for within each call's own deadline", async () => {
    const asked = new Promise<any>((resolve) => (world.other.handler = (...both) => resolve(both)));
    const [hasty, patient] = [send({ method: 'POST', timeoutMs: 20 }), send({ timeoutMs: 50_000 })];
    expect(await hasty).toMatchObject({ status: 'timeout', sent: false });
    const [request, response] = await asked;
    answer({ access_token: 'late-token' })(request, response);
    expect((await patient).status).toBe('completed');
    expect(used()).toEqual(['late-token']);
  });
});

describe('a token that lives 100 s', () => {
  beforeEach(() => jest.useFakeTimers());
  afterEach(() => jest.useRealTimers());

  it('is renewed in the background after 80 s, and never used after 90 s', async () => {
    let issued = 0;
    const keeper = new TokenKeeper(async () => ({ value: `t${++issued}`, lifeMs: 100_000 }));
    const after = async (seconds: number) => {
      await jest.advanceTimersByTimeAsync(seconds * 1000);
      return [await keeper.get(5000), issued];
    };
    expect([await after(0), await after(79), await after(2), await after(0), await after(91)]).toEqual([
      ['t1', 1],
      ['t1', 1],
      ['t1', 2],
      ['t2', 2],
      ['t3', 3],
    ]);
  });
});
