import { useCaller } from '../testing/calling';
import { answer } from '../testing/loopback';

const world = useCaller();
const JSON_REPLY = {
  status: 'success',
  code: 0,
  total: '10.50',
  error: null,
  tags: ['a', 'b'],
  lines: [{ ok: true }, { ok: false }],
};
const XML_REPLY = '<response><code unit="x">0</code><ok>true</ok><total>10.50</total></response>';

it.each([
  [201, undefined, true],
  [404, undefined, false],
  [201, 200, false],
  [404, [200, 404], true],
  [204, '200-204', true],
  [404, '4xx', true],
  [302, '302', true],
  [400, ['2xx', 404], false],
])('status %i against %j', async (given, status, holds) => {
  world.api.handler = answer('', given);
  expect((await world.send({ success: status ? [{ status }] : [] })).status).toBe(
    holds ? 'completed' : 'error',
  );
});

it.each([
  [JSON_REPLY, { path: 'response.status', equals: 'success' }, undefined],
  [JSON_REPLY, { path: 'code', equals: '0' }, 'code must equal "0", but it was 0'],
  [
    JSON_REPLY,
    { path: '$.status', differs: 'success' },
    '$.status must differ from "success", but it was "success"',
  ],
  [JSON_REPLY, { path: 'err', differs: 'stale' }, undefined],
  [JSON_REPLY, { path: 'error', exists: false }, undefined],
  [JSON_REPLY, { path: 'id', exists: true }, 'id must exist, but it was missing'],
  [JSON_REPLY, { path: 'status', contains: 'succ' }, undefined],
  [JSON_REPLY, { path: 'tags', contains: 'c' }, 'tags must contain "c", but it was a list of 2'],
  [JSON_REPLY, { path: 'tags', equals: ['a', 'b'] }, undefined],
  [JSON_REPLY, { path: 'total', greaterThan: 9, atMost: 10.5 }, undefined],
  [JSON_REPLY, { path: 'error', atLeast: 0 }, 'error must be at least 0, but it was null'],
  [JSON_REPLY, { path: 'lines[*].ok', equals: true }, 'lines[*].ok must equal true, but it was false'],
  [XML_REPLY, { path: 'response.code', equals: 0 }, undefined],
  [XML_REPLY, { path: '$.response.ok', equals: true }, undefined],
  [
    XML_REPLY,
    { path: '$..total', equals: 10.5, lessThan: 9 },
    '$..total must be less than 9, but it was "10.50"',
  ],
  ['OK\n', { path: '$', equals: 'OK' }, undefined],
])('condition %#', async (reply, condition, failure) => {
  world.api.handler = answer(reply);
  expect((await world.send({ success: [condition] })).error).toEqual(
    failure && {
      code: 'condition_failed',
      message: `success[0] failed: ${failure}`,
      reason: expect.anything(),
    },
  );
});

it('wants a 2xx as well where only a value is named, and keeps the reason of a 422', async () => {
  world.api.handler = answer({ reason: 'Saldo tidak cukup' }, 422);
  expect(await world.send({ success: [{ path: 'reason', exists: true }] })).toMatchObject({
    error: { code: 'condition_failed', message: 'the status must be 2xx, but it was 422' },
    result: { reason: 'Saldo tidak cukup' },
  });
});

it.each([
  [
    { total: 2, cost: 9, items: [{ name: 'a', cost: 1 }, { name: 'b' }] },
    200,
    { total: 2, items: [{ name: 'a' }, { name: 'b' }] },
  ],
  ['<items><name>a</name></items>', 200, { items: { name: 'a' } }],
  [{ trace: 'internal' }, 500, {}],
  ['internal', 500, {}],
])('shows only the picked fields of %j', async (reply, status, result) => {
  world.api.handler = answer(reply, status);
  expect((await world.send({ fields: ['total', '$.items[*].name'] })).result).toEqual(result);
});
