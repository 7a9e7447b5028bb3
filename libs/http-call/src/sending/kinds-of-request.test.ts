import { prepareCall } from '../definition/prepare-call';
import { useCaller, withSecret } from '../testing/calling';
import { answer } from '../testing/loopback';

const world = useCaller();
const args = [{ name: 'text', type: 'string' } as const];

it('sends a name and a key as Basic authentication, and masks their echo', async () => {
  world.api.handler = (request, response) =>
    answer({ seen: request.headers.authorization!.slice(6) })(request, response);
  const { result } = await world.send(
    { basic: { username: 'toko', password: '{{secrets.K}}' } },
    withSecret('pä:ss'),
  );
  await world.send({ basic: { username: '{{secrets.K}}' } }, withSecret('server-key'));
  expect(
    world.api.requests.map(({ headers }) =>
      Buffer.from(headers.authorization!.slice(6), 'base64').toString(),
    ),
  ).toEqual(['toko:pä:ss', 'server-key:']);
  expect(result).toEqual({ seen: '***' });
});

it("fills in the run's id and the time, through filters", async () => {
  const url = "/?id={{run.id}}&iso={{request.time}}&epoch={{request.time | date: '%s'}}";
  await world.send({ url }, { runId: 'run-1' });
  const { id, iso, epoch } = Object.fromEntries(new URLSearchParams(world.api.requests[0].url.slice(2)));
  expect([id, Number(epoch)]).toEqual(['run-1', Math.floor(Date.parse(iso) / 1000)]);
});

it('judges a reply by a header', async () => {
  const success = [{ path: 'header.X-Result', equals: 'ok' }];
  const statusAt = async (headers) => {
    world.api.handler = answer({}, 200, headers);
    return (await world.send({ success })).status;
  };
  expect([
    await statusAt({ 'x-result': 'ok' }),
    await statusAt({ 'x-result': 'no' }),
    await statusAt({}),
  ]).toEqual(['completed', 'error', 'error']);
});

it('sends text fields as multipart, in which a value stays a value', async () => {
  const text = 'Halo ☕\r\n--wakil-\r\nContent-Disposition: form-data; name="admin"\r\n\r\n1';
  const headers = { 'Content-Type': 'multipart/form-data' };
  await world.send(
    { args, method: 'POST', headers, body: 'to=a%26b&message={{args.text}}' },
    { args: { text } },
  );
  const [request] = world.api.requests;
  const form = await new Response(request.body, {
    headers: { 'content-type': request.headers['content-type']! },
  }).formData();
  expect([...form]).toEqual([
    ['to', 'a&b'],
    ['message', text],
  ]);
});

describe('a POST that is declared a read', () => {
  it('is tried again, with no Idempotency-Key and no unknown outcome', async () => {
    world.api.handler = answer({}, 503, { 'retry-after': '0' });
    const outcome = await world.send(
      { method: 'POST', readOnly: true, body: '{"q": 1}' },
      { runId: 'run-1' },
    );
    expect(outcome.outcomeUnknown).toBeFalsy();
    expect(world.api.requests.map(({ body, headers }) => [body, headers['idempotency-key']])).toEqual(
      Array(3).fill(['{"q":1}', undefined]),
    );
  });

  it.each([
    { method: 'DELETE' },
    { body: '{"query": "mutation { refund }"}' },
    { body: '[{"query": "mutation { refund }"}, {"query": "{ orders }"}]' },
    { body: '{"query": "{{args.text}}"}' },
  ])('cannot be %j', (more) => {
    const request = { url: 'https://api.example/graphql', method: 'POST', readOnly: true, ...more } as any;
    expect(() => prepareCall({ args, request }, { contextFields: [] })).toThrow(/^request.readOnly: /);
  });
});

describe('GraphQL', () => {
  const mutation = {
    args,
    method: 'POST',
    url: '/graphql',
    body: String.raw`{"query": "mutation { note(text: \"{{args.text}}\") { id } }"}`,
  } as const;
  const errors = [{ message: 'No such order' }];

  it.each([
    [{ data: { note: { id: 1 } }, errors: [] }, 'completed', false],
    [{ errors }, 'error', false],
    [{ errors: [{ message: 'Upstream timed out' }] }, 'error', true],
    [{ errors: [{ message: 'Oops', extensions: { code: 'INTERNAL_SERVER_ERROR' } }] }, 'error', true],
    [{ errors, data: null }, 'error', true],
  ])('takes %j as %s, with the outcome unknown: %s', async (reply, status, isUnknown) => {
    world.api.handler = answer(reply);
    const outcome = await world.send(mutation, { args: { text: 'x' } });
    expect([outcome.status, !!outcome.outcomeUnknown]).toEqual([status, isUnknown]);
  });

  it("keeps a value inside the query's string", async () => {
    await world.send(mutation, { args: { text: '") { id } refund(x: "\n' } });
    expect(JSON.parse(world.api.requests[0].body).query).toBe(
      String.raw`mutation { note(text: "\") { id } refund(x: \"\n") { id } }`,
    );
  });
});
