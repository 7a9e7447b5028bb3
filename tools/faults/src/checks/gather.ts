import { unwrap } from '@wakil/client';
import type { Messenger } from '@wakil/messenger-stand-ins';
import type { Form } from '../forms';
import type { Caller } from '../load/caller';
import type { Evidence, Logged, Seen } from '../load/evidence';
import { RECORDS } from '../load/ledger';
import { keepSyncing } from '../load/load';
import { patiently } from '../load/patiently';
import { CHECKS } from './checks';

async function readLog(admin: Caller): Promise<Logged[]> {
  const params = { query: { type: 'wakil.run.*' } };
  const lines = (await unwrap(admin.api.GET('/v1/audit/export', { params, parseAs: 'text' }))).split('\n');
  return lines.filter(Boolean).map((line) => (JSON.parse(line) as { data: Logged }).data);
}

/** Once the load has stopped: lets the log catch up and the waits run out. It reads no run, which would move it on. */
export async function gather(
  admin: Caller,
  seen: Seen,
  form: Form,
  platforms: Messenger[],
): Promise<Evidence> {
  const stoppedAt = new Date();
  const syncsAtTheEnd = await patiently(form.patienceMs, async () => {
    const sync = await keepSyncing(admin, seen);
    if (!sync || new Date(sync.startedAt) < stoppedAt) throw new Error('No new sync has completed.');
    return true;
  }).catch(() => false);
  const evidence: Evidence = {
    ...seen,
    syncsAtTheEnd,
    log: [],
    chain: { intact: false, findings: [] },
    deadLetters: 0,
    unsureMessages: [],
    platformViolations: [],
    expected: { runs: form.runs, records: RECORDS, inFlightMs: form.inFlightMs },
  };
  const settling = [
    CHECKS['no run is stuck'],
    CHECKS['no chat message was lost'],
    CHECKS['every booked write is on record as completed'],
    CHECKS['every acknowledged run is in the log once'],
    CHECKS['only a malformed event became a dead letter'],
  ];
  // What has not settled by then is reported by the checks.
  await patiently(form.patienceMs, async () => {
    evidence.log = await readLog(admin);
    evidence.deadLetters = (await unwrap(admin.api.GET('/v1/audit/dead-letters'))).items.length;
    const { items } = await unwrap(admin.api.GET('/v1/channels/undelivered'));
    evidence.unsureMessages = items.filter(({ status }) => status === 'unknown');
    if (settling.some((check) => check(evidence).length)) throw new Error('Not settled.');
  }).catch(() => undefined);
  return {
    ...evidence,
    platformViolations: platforms.flatMap(({ violations }) => violations),
    chain: await unwrap(admin.api.POST('/v1/audit/verify', { body: {} })),
  };
}
