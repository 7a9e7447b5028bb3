import { outcomeOfRun } from '@wakil/contracts';
import { Database } from '@wakil/database';
import { openEmptyDatabase } from '@wakil/database/testing';
import { Sealer } from '@wakil/sealing';
import { v7 as uuidv7 } from 'uuid';
import { Chain } from '../chain/chain';
import { Appender } from '../entries/appender';
import { auditService } from '../index';
import { migrations } from '../storage/migrations';
import { latestStates } from '../storage/projection';
import { Retention } from '../verification/retention';
import { Verifier } from '../verification/verifier';
import { readFigures } from './figures';

const sealer = new Sealer('k'.repeat(32));
const RELEASED = migrations.slice(0, 3);
// Around midnight in Kathmandu, which is 18:15, and in Kolkata, which is 18:30.
const RUNS = [
  ['18:14', 'completed'],
  ['18:15', 'timeout', 'expired'],
  ['18:29', 'timeout', 'timeout'],
  ['18:30', 'cancelled'],
  ['18:59', 'error', 'upstream_failed'],
];
/** Stores and counts events as the release did, but for their hashes. */
const AS_RELEASED = `
  WITH added AS (
    INSERT INTO audit.entries (id, sequence, source, type, subject, time, data)
    SELECT id, row_number() OVER (), source, type, subject, time, data FROM json_populate_recordset(NULL::audit.entries, $1) RETURNING data
  ), runs AS (INSERT INTO audit.runs SELECT (data->>'id')::uuid, 1, 'shop', 'pay', data->>'status', NULL, data FROM added)
  SELECT audit.count_runs(json_agg(data)) FROM added`;
let server;

beforeAll(async () => void (server = await openEmptyDatabase()));
afterAll(() => server.close());

const open = (migrations) =>
  Database.open(server, { schema: 'audit', entities: auditService.entities, migrations });

function eventOf([clock, status, errorCode]: string[]): any {
  const [id, time] = [uuidv7(), `2026-06-01T${clock}:00.000Z`];
  const names = { agentId: 'shop', agentVersion: 1, actionId: 'pay' };
  const data = { id, revision: 1, ...names, status, errorCode, startedAt: time, durationMs: 64 };
  return { id: uuidv7(), source: '/wakil/action', type: `wakil.run.${status}`, subject: id, time, data };
}

/** Logs the runs under these migrations, and then upgrades. */
async function logged(writtenWith, beforeUpgrade = 'SELECT') {
  await server.pool.query('DROP SCHEMA IF EXISTS audit CASCADE');
  const old = await open(writtenWith);
  const events = RUNS.map(eventOf);
  if (writtenWith === RELEASED) await old.rows(AS_RELEASED, [JSON.stringify(events)]);
  await old.rows(beforeUpgrade);
  const db = await open(migrations);
  const chain = new Chain(db, sealer);
  await chain.onModuleInit();
  if (writtenWith !== RELEASED) await new Appender(db, sealer, chain).append(events);
  return {
    verify: () => new Verifier(db, chain).verify(),
    db,
    /** Runs, errors and abandoned runs of each day. */
    async days(timeZone?: string, from = '2026-06-01T12:00:00Z', to = '2026-06-02T12:00:00Z') {
      const { series, total } = await readFigures(db, { from, to, step: 'day', timeZone });
      expect(total.runs).toBe(series.reduce((sum, { runs }) => sum + runs, 0));
      return series.map(({ runs, errors, abandoned }) => [runs, errors, abandoned].join(' '));
    },
  };
}

it.each([
  ['now', migrations],
  ['by a release', RELEASED],
])(
  "counts runs that were logged %s by any zone's days, with abandoned cards apart",
  async (_, writtenWith) => {
    const { days, verify, db } = await logged(writtenWith);
    expect(await days()).toEqual(['5 2 2', '0 0 0']);
    expect(await days('Asia/Tokyo')).toEqual(['0 0 0', '5 2 2']);
    expect(await days('Asia/Kolkata')).toEqual(['3 1 1', '2 1 1']);
    expect(await days('Asia/Kathmandu')).toEqual(['1 0 0', '4 2 2']);
    expect(await days('Asia/Kolkata', '2026-06-02T00:00:00Z')).toEqual(['2 1 1']);
    expect(await days('Asia/Kolkata', undefined, '2026-06-01T13:00:00Z')).toEqual(['3 1 1']);
    expect((await verify()).findings).toEqual([]);
    await db.rows(`UPDATE audit.figures SET abandoned = 0 WHERE step = 'quarter'`);
    expect((await verify()).findings).toMatchObject([{ kind: 'figures' }, { kind: 'figures' }]);
  },
);

it('still counts, once, the runs that retention removed before the upgrade', async () => {
  const { days } = await logged(RELEASED, 'DELETE FROM audit.runs');
  expect(await days('Asia/Kolkata')).toEqual(['5 3 0', '0 0 0']);
});

describe('a run that is settled after it has ended', () => {
  function revisions() {
    const ended = eventOf(['10:20', 'timeout', 'timeout']);
    const data = {
      ...ended.data,
      revision: 2,
      status: 'completed',
      errorCode: undefined,
      previousStatus: 'timeout',
    };
    ended.data.outcomeUnknown = true;
    return { ended, settled: { ...ended, id: uuidv7(), type: 'wakil.run.completed', data } };
  }
  async function emptyLog() {
    await server.pool.query('DROP SCHEMA IF EXISTS audit CASCADE');
    const db = await open(migrations);
    const chain = new Chain(db, sealer);
    await chain.onModuleInit();
    const period = { from: '2026-06-01T00:00:00Z', to: '2026-06-02T00:00:00Z', timeZone: 'Asia/Kathmandu' };
    return {
      appender: new Appender(db, sealer, chain),
      trim: () => new Retention(db, chain, {} as never).trim(new Date()),
      async expectOnce() {
        expect((await readFigures(db, period)).total).toMatchObject({ runs: 1, errors: 0, p99Ms: 64 });
        expect((await new Verifier(db, chain).verify()).findings).toEqual([]);
      },
    };
  }

  it.each([
    ['in turn', [['ended'], ['settled']]],
    ['in one batch', [['ended', 'settled']]],
    ['out of order', [['settled'], ['ended']]],
    ['twice', [['ended'], ['ended', 'settled', 'settled'], ['settled', 'ended']]],
  ])('counts once, by its latest state, when its revisions come %s', async (_, batches) => {
    const [{ appender, expectOnce }, events] = [await emptyLog(), revisions()];
    for (const batch of batches) await appender.append(batch.map((name) => events[name]));
    await expectOnce();
  });

  it('counts once when retention has removed its first end', async () => {
    const [{ appender, trim, expectOnce }, { ended, settled }] = [await emptyLog(), revisions()];
    await appender.append([ended]);
    expect(await trim()).toBe(true);
    await appender.append([settled]);
    await expectOnce();
  });
});

it.each([
  ['completed', { status: 'completed' }],
  ['accepted', { status: 'completed', accepted: true }],
  ['failed', { status: 'timeout', errorCode: 'timeout' }],
  ['failed', { status: 'error', refusedBy: 'limit', unchecked: true }],
  ['unknown', { status: 'timeout', errorCode: 'expired', outcomeUnknown: true }],
  ['unknown', { status: 'waiting', waitingFor: 'result', outcomeUnknown: true }],
  ['refused', { status: 'error', refusedBy: 'limit' }],
  ['abandoned', { status: 'timeout', errorCode: 'expired' }],
  ['abandoned', { status: 'timeout', errorCode: 'approval_expired' }],
  ['abandoned', { status: 'cancelled' }],
  ['open', { status: 'running' }],
])('gives the outcome %s to %j, in SQL as in code', async (outcome, run: any) => {
  const db = await open(migrations);
  const entry = `SELECT 'wakil.run.' AS type, $1::json AS data`;
  const [inSql] = await db.rows(latestStates(entry), [JSON.stringify(run)]);
  expect([inSql, outcomeOfRun(run)]).toMatchObject([{ outcome }, outcome]);
});
