import { stringifyJson } from '@wakil/json';
import { gzipSync } from 'node:zlib';
import { compilePath } from '../paths/reply-path';
import { useCaller, withSecret } from '../testing/calling';
import { answer, type Handler } from '../testing/loopback';
import * as decoding from './decode-reply';

jest.mock('./decode-reply', () => {
  const actual = jest.requireActual('./decode-reply');
  return { ...actual, decodeReply: jest.fn(actual.decodeReply) };
});
const decodedHere = jest.mocked(decoding.decodeReply);
beforeEach(() => decodedHere.mockClear());

const world = useCaller();

it('reads a small reply on the main thread', async () => {
  await world.send();
  expect(decodedHere).toHaveBeenCalledTimes(1);
});

it('reads large XML on another thread, and its paths still take one element as a list', async () => {
  const items = '<item><name>Tea</name></item>'.repeat(10_000);
  world.api.handler = answer(`<r><one><key>marker-secret</key></one>${items}</r>`);
  const { result, reply, format } = await world.send(
    { query: 'k={{secrets.K}}' },
    withSecret('marker-secret'),
  );
  const key = compilePath('$.r.one[0].key');
  expect([format, key.first(result!), key.first(reply!)]).toEqual(['xml', '***', 'marker-secret']);
  expect(decodedHere).not.toHaveBeenCalled();
});

it('judges large JSON on another thread, with every digit kept', async () => {
  world.api.handler = answer(
    `{"id": 12345678901234567890, "status": "pending", "pad": "${'x'.repeat(300_000)}"}`,
  );
  const success = [{ path: 'status', equals: 'done' }];
  const outcome = await world.send({ method: 'POST', success, fields: ['id'] });
  expect([stringifyJson(outcome.result), outcome.outcomeUnknown]).toEqual([
    '{"id":12345678901234567890}',
    true,
  ]);
  expect(decodedHere).not.toHaveBeenCalled();
});

it.each([0, 300_000])(
  'gives the reason of a failure, masked, with %i characters of padding',
  async (length) => {
    world.api.handler = answer({ state: 'not for marker-secret', pad: 'x'.repeat(length) });
    const request = { query: 'k={{secrets.K}}', success: [{ path: 'state', equals: 'marker-secret' }] };
    const { error } = await world.send(request, withSecret('marker-secret'));
    expect(error.message).toBe('success[0] failed: state must equal "***", but it was "not for ***"');
    const seen = { code: 'success.saw_value', params: { value: '"not for ***"' } };
    const cause = { code: 'success.must_equal', params: { path: 'state', expected: '"***"', seen } };
    expect(error.reason).toEqual({ code: 'success.failed', params: { index: 0, cause } });
    expect(decodedHere).toHaveBeenCalledTimes(length ? 0 : 1);
  },
);

it('hides each item of a long sensitive list, in any spelling', async () => {
  const long = `marker ${'é/'.repeat(60)} end`;
  const codes = [long, 'ab', '2027', ...Array.from({ length: 4000 }, (_, index) => `marker-${index}`)];
  const chance = ['2027-01-01', 'abc', 'marker'];
  world.api.handler = answer({
    codes,
    chance,
    text: `got ${encodeURIComponent(long)}, marker-3999 and 2027`,
  });
  const { result } = await world.send(
    { method: 'POST', args: [{ name: 'codes', type: 'array', sensitive: true }] },
    { args: { codes } },
  );
  expect(result).toEqual({ codes: codes.map(() => '***'), chance, text: 'got ***, *** and ***' });
  expect(decodedHere).not.toHaveBeenCalled();
});

describe('fetch', () => {
  /** Far past every cap, yet with an end, so that a missing cap fails the test and not the machine. */
  const flood =
    (status: number, type: string, line: string): Handler =>
    (_, response) => {
      const megabyte = gzipSync(line.repeat(2 ** 20 / line.length));
      response.writeHead(status, { 'content-type': type, 'content-encoding': 'gzip' });
      response.end(Buffer.concat(Array(80).fill(megabyte)));
    };
  async function fetchText(handler: Handler) {
    world.api.handler = handler;
    const response = await world.caller.fetch(world.api.origin);
    return { status: response.status, length: (await response.text()).length };
  }

  it('gives only the start of an error, with its status', async () => {
    expect(await fetchText(flood(400, 'text/plain', 'x'))).toEqual({ status: 400, length: 65_536 });
  });

  it.each([
    ['one endless line', 'text/event-stream', 'x', /a line/],
    ['endless lines', 'text/event-stream', ': ping \n', /the reply is past/],
    ['an endless document', 'application/json', ' ', /the reply is past/],
  ])('gives up on %s', async (_, type, line, message) => {
    await expect(fetchText(flood(200, type, line))).rejects.toThrow(message);
  });
});
