import { useCaller, withSecret } from '../testing/calling';
import { answer, type Handler } from '../testing/loopback';

const hangUp: Handler = (_, response) => response.destroy();
const silence: Handler = () => undefined;
const cut: Handler = (_, response) =>
  response.writeHead(200, { 'content-length': 99 }).write('{"a"', () => response.destroy());
const inTurn =
  (...handlers: Handler[]): Handler =>
  (request, response) =>
    (handlers.shift() ?? answer({}))(request, response);
const redirect = (location: string, status = 302) => answer('', status, { location });

const world = useCaller();

describe('a read', () => {
  it.each([
    [undefined, 3],
    [2, 3],
    [0, 1],
  ])('with retries %s makes %i requests to an API that is down', async (retries, count) => {
    world.api.handler = answer({ reason: 'busy' }, 503);
    const outcome = await world.send({ retries });
    expect(outcome).toMatchObject({ status: 'error', httpStatus: 503, result: { reason: 'busy' } });
    expect(outcome.outcomeUnknown).toBeUndefined();
    expect(world.api.requests).toHaveLength(count);
  });

  it('outlives a kept-alive connection that the server closes', async () => {
    world.api.handler = inTurn(answer({}), hangUp, cut, answer({ ok: true }));
    await world.send();
    expect(await world.send()).toMatchObject({ status: 'completed', result: { ok: true } });
  });

  it.each([
    [404, '0'],
    [429, '30'],
    [429, 'Fri, 01 Jan 2100 00:00:00 GMT'],
  ])('is not tried again on %i with Retry-After %s', async (status, after) => {
    world.api.handler = answer({}, status, { 'retry-after': after });
    expect(await world.send()).toMatchObject({ status: 'error', httpStatus: status });
    expect(world.api.requests).toHaveLength(1);
  });

  it('has one deadline, also for a body that never ends', async () => {
    world.api.handler = (_, response) => response.write('[');
    expect(await world.send({}, { timeoutMs: 300 })).toMatchObject({
      status: 'timeout',
      error: { code: 'timeout' },
    });
  });
});

describe('a write', () => {
  it.each([
    ['a hang-up', hangUp, true],
    ['silence', silence, true],
    ['a cut reply', cut, true],
    ['broken JSON', answer('{"a', 200, { 'content-type': 'application/json' }), true],
    ['a 503', answer({}, 503), true],
    ['a 303', redirect('/done', 303), true],
    ['a 307', redirect('/there', 307), undefined],
    ['a 422', answer({}, 422), undefined],
  ])('is sent once, and after %s is judged rightly', async (_, handler, unknown) => {
    world.api.handler = handler;
    const outcome = await world.send(
      { method: 'POST', timeoutMs: handler === silence ? 1000 : 30_000 },
      { runId: 'run-1' },
    );
    expect([outcome.sent, outcome.outcomeUnknown, outcome.status === 'completed']).toEqual([
      true,
      unknown,
      false,
    ]);
    expect(world.api.requests).toMatchObject([{ headers: { 'idempotency-key': 'run-1' } }]);
  });

  it('that never left has a known outcome', async () => {
    const outcome = await world.send(
      { method: 'POST', url: 'https://nameless.example' },
      { allowedHosts: ['nameless.example'] },
    );
    expect(outcome).toMatchObject({
      sent: false,
      error: { code: 'connection_failed', message: expect.stringContaining('ENOTFOUND') },
    });
    expect(outcome.outcomeUnknown).toBeUndefined();
  });

  it.each([
    [{ url: '/<id>' }, {}, 'invalid_arguments'],
    [{ url: '/<id>' }, { args: { id: '..' } }, 'unsendable_value'],
    [{ url: '/<user_id>', private: true }, { context: { user_id: null } }, 'context_missing'],
  ])('is not sent for %j with %j', async (sketch, input, code) => {
    expect(await world.send({ method: 'POST', ...sketch }, input)).toMatchObject({
      sent: false,
      error: { code },
    });
    expect(world.api.connections).toBe(0);
  });
});

describe('a redirect', () => {
  it('takes credentials along only within its origin', async () => {
    world.api.handler = inTurn(redirect('/second'), redirect(`${world.other.origin}/third`));
    const headers = { 'X-Custom': '{{secrets.K}}', Authorization: 'Bearer <token>', 'X-Plain': '1' };
    const outcome = await world.send(
      { headers, private: true },
      { ...withSecret('key-value'), context: { token: 'token-value' } },
    );
    expect(outcome.status).toBe('completed');
    expect(world.api.requests[1]).toMatchObject({ url: '/second', headers: { 'x-custom': 'key-value' } });
    expect(world.other.requests[0].headers['x-plain']).toBe('1');
    expect(JSON.stringify(world.other.requests)).not.toMatch(/-value/);
  });

  it.each([
    ['http://localhost:PORT/', 'host_not_allowed'],
    ['https://127.0.0.1:PORT/', 'address_not_allowed'],
    ['http://127.0.0.1:PORT/?k=key-value', 'bad_redirect'],
    ['mailto:shop@example.com', 'bad_redirect'],
    ['/again', 'bad_redirect'],
  ])('to %s is refused', async (location, code) => {
    world.api.handler = redirect(location.replace('PORT', `${world.other.port}`));
    expect(await world.send({ query: 'k={{secrets.K}}' }, withSecret('key-value'))).toMatchObject({
      sent: true,
      error: { code },
    });
    expect(world.other.connections).toBe(0);
  });
});

describe('a later page', () => {
  const send = (page: object) =>
    world.send({ url: '/v1/items?page=1&key={{secrets.K}}' }, { ...withSecret('k'), page });

  it.each([
    [{ url: 'items?after=a%2Fb+c' }, '/v1/items?after=a%2Fb+c&key=k'],
    [{ url: '?key=signed' }, '/v1/items?key=signed'],
    [{ query: { page: '2', cursor: 'a&b' } }, '/v1/items?key=k&page=2&cursor=a%26b'],
  ])('%j', async (page, url) => {
    await send(page);
    expect(world.api.requests[0].url).toBe(url);
  });

  it('cannot be on another origin', async () => {
    expect(await send({ url: world.other.origin })).toMatchObject({
      sent: false,
      error: { code: 'host_not_allowed' },
    });
  });
});
