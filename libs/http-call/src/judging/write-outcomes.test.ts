import type { Condition } from '@wakil/contracts';
import { useCaller } from '../testing/calling';
import { answer, type Handler } from '../testing/loopback';

const world = useCaller();
const JSON_TYPE = { 'content-type': 'application/json' };
const SUCCEEDS: Condition[] = [{ path: '$.status', equals: 'success' }];
type Case = [what: string, reply: Handler, success?: Condition[]];

const snap = (responseCode: string, status = 200) => answer({ responseCode, responseMessage: 'x' }, status);

function write(handler: Handler, success: Condition[]) {
  world.api.handler = handler;
  return world.send({ method: 'POST', success });
}

it.each<Case>([
  ['an empty 200', answer('')],
  ['HTML', answer('<html><body>Error</body></html>')],
  ['cut JSON with no type', answer('{"status": "succ')],
  ['a PHP warning before the JSON', answer('Warning: error in x.php\n{"status": "success"}')],
  ['a PHP warning in markup', answer('<br />\n<b>Warning</b>: x<br />\n{"status": "success"}')],
  ['JSON without the field', answer({ id: 7 })],
  ['a null', answer({ status: null })],
  ['a 204', answer('', 204)],
  ['a 202', answer({ id: 7 }, 202)],
  ['a 201 where 200 is named', answer({ status: 'success' }, 201), [{ status: 200 }, ...SUCCEEDS]],
  ...['pending', 'PROCESSING', 'on_hold', 'SUCCESS', 'paid', 'partial_failure', 'no_error', '処理中'].map(
    (status): Case => [`the status ${status}`, answer({ status })],
  ),
  ['an error that is a timeout', answer({ status: 'error', message: 'The bank timed out' })],
  ['false beside pending', answer({ ok: false, state: 'pending' }), [{ path: 'ok', equals: true }]],
  ['not settled', answer({ settled: false }), [{ path: 'settled', equals: true }]],
  ['the right code in the wrong type', answer({ code: '0' }), [{ path: 'code', equals: 0 }]],
  ['a code for "accepted"', answer({ code: '2021800' }), [{ path: 'code', equals: '2001800' }]],
  ['another amount', answer({ amount: 90 }), [{ path: 'amount', equals: 100 }]],
  ['one line of two refused', answer([{ ok: true }, { ok: false }]), [{ path: '$[*].ok', equals: true }]],
  ['a page where no error may be', answer('<html>Down</html>'), [{ path: 'error', exists: false }]],
  ...['success_with_errors', 'duplicate', 'Completed without errors', 'Sent, but the email was rejected'].map(
    (status): Case => [`the status ${status}`, answer({ status })],
  ),
  ['the right code with fewer zeros', answer({ code: 0 }), [{ path: 'code', equals: '00' }]],
  ['a code beside "processing"', answer({ code: 1, message: 'processing' }), [{ path: 'code', equals: 0 }]],
  ['an error beside a receipt', answer({ id: 7, error: 'No email was sent' })],
  ['a 409 for a write under way', answer('A request with this key is still being processed', 409)],
  ['a 409 that meets the conditions', answer({ status: 'success' }, 409)],
  ['a 424 for a timeout', answer('upstream timeout', 424)],
  ['a list of errors with a timeout', answer({ errors: ['The bank timed out'] })],
  ["SNAP's inconsistent request", snap('4041718', 404), []],
  ["SNAP's conflict", snap('4091700', 409), []],
  ["SNAP's timeout under a 200", snap('5041700'), []],
  ["SNAP's inconsistent request under a 200", snap('4041718'), [{ path: 'responseCode', equals: '2001700' }]],
  ['a 408', answer({}, 408)],
  ['a 499', answer('', 499)],
  ['a 304', answer('', 304)],
])('does not know how a write ended after %s', async (_, handler, success = SUCCEEDS) => {
  const { status, outcomeUnknown, error } = await write(handler, success);
  expect([status, outcomeUnknown]).toEqual(['error', true]);
  expect(error!.message).not.toMatch(/again|retry|failed/i);
});

it.each<Case>([
  ...['failed', 'ERROR', 'declined', 'insufficientFunds', 'out_of_stock', 'gagal', 'NG', '失敗'].map(
    (status): Case => [`the status ${status}`, answer({ status })],
  ),
  ['a refusal with a 201', answer({ status: 'failed' }, 201), [{ status: 200 }, ...SUCCEEDS]],
  ['one condition refused', answer({ status: 'failed' }), [{ path: 'id', exists: true }, ...SUCCEEDS]],
  ['false', answer({ success: false }), [{ path: 'success', equals: true }]],
  ['a decline code', answer({ responseCode: '51' }), [{ path: 'responseCode', equals: '00' }]],
  ['a list of errors', answer({ errors: [{ message: 'No stock' }] }), [{ path: 'errors', exists: false }]],
  ["the builder's own word for no", answer({ status: 'X' }), [{ path: 'status', differs: 'X' }]],
  ['no rows changed', answer({ updated: 0 }), [{ path: 'updated', greaterThan: 0 }]],
  ['XML', answer('<r><status>failed</status></r>'), [{ path: 'r.status', equals: 'success' }]],
  ['a word', answer('ERROR: no funds'), [{ path: '$', equals: 'OK' }]],
  ['false in place of the field', answer({ success: false, message: 'Insufficient funds' })],
  ['an error in place of the field', answer({ error: 'Insufficient funds' })],
  ['"not completed"', answer({ status: 'Failed: it could not be completed' })],
  ['a 409 for want of stock', answer({ error: 'Out of stock' }, 409)],
  ["SNAP's invalid account", snap('4041711', 404), []],
  ["SNAP's want of funds under a 200", snap('4031714'), []],
  ['a 400 in HTML', answer('<html>Bad request</html>', 400)],
  ['a 422 with broken JSON', answer('{"a', 422, JSON_TYPE)],
])('knows that a write failed after %s', async (_, handler, success = SUCCEEDS) => {
  const { error, outcomeUnknown } = await write(handler, success);
  expect([error?.code, outcomeUnknown]).toEqual(['condition_failed', undefined]);
});

it.each<Case>([
  ["SNAP's success", snap('2001700'), []],
  ['a SNAP code that the builder names', snap('4041718'), [{ path: 'responseCode', equals: '4041718' }]],
  ['a 202 with no conditions', answer('', 202), []],
  ['a 202 that meets them', answer({ status: 'success' }, 202)],
  ['a 204 where no error may be', answer('', 204), [{ path: 'error', exists: false }]],
])('completes a write after %s', async (_, handler, success = SUCCEEDS) => {
  expect((await write(handler, success)).status).toBe('completed');
});
