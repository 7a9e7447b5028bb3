import { personalOwner } from '@wakil/contracts';
import { Database } from '@wakil/database';
import { openEmptyDatabase } from '@wakil/database/testing';
import { openDeadLetter, sealDeadLetter } from '@wakil/messaging';
import { Sealer } from '@wakil/sealing';
import { sealedColumn } from '@wakil/service';
import { v7 as uuidv7 } from 'uuid';
import { Chain, CHAIN_KEY_OWNER, readHead } from '../chain/chain';
import { DeadLetters } from '../dead-letters/dead-letters';
import { Appender } from '../entries/appender';
import { readFigures } from '../figures/figures';
import { auditService } from '../index';
import { migrations } from '../storage/migrations';
import { Retention } from './retention';
import { Verifier } from './verifier';

const sealer = new Sealer('old'.repeat(11));
const day = (n: number) => new Date(Date.UTC(2026, 0, n));
const sessionId = uuidv7();
const SECOND_RUN = 'id::text = (SELECT subject FROM audit.entries WHERE sequence = 2)';
let server, db, chain, log, events;

function runEvent(n: number, id = uuidv7(), revision = 1, status = 'completed'): any {
  const time = day(n).toISOString();
  const data = {
    id,
    revision,
    agentId: 'shop',
    agentVersion: 1,
    actionId: 'find',
    status,
    sessionId,
    startedAt: time,
    durationMs: 64,
  };
  const personal = sealer.seal({ args: { n } }, personalOwner(id));
  return {
    id: uuidv7(),
    source: '/wakil/action',
    type: `wakil.run.${status}`,
    subject: id,
    time,
    data,
    personal,
  };
}
const verify = (...checkpoints) => new Verifier(db, chain).verify(checkpoints);
const findings = async (...checkpoints) =>
  (await verify(...checkpoints)).findings.map(({ kind, sequence = '' }) => `${kind} ${sequence}`.trim());
const checkpoint = async () => chain.key.checkpoint(await readHead(db.manager), day(9).toISOString());
const trim = (before: Date) => new Retention(db, chain, {} as any).trim(before);

beforeAll(async () => void (server = await openEmptyDatabase()));
afterAll(() => server.close());

// Three entries as they were stored before there was a chain, one with its personal part nulled, and three since.
beforeEach(async () => {
  await server.pool.query('DROP SCHEMA IF EXISTS audit CASCADE');
  const open = (migrations) =>
    Database.open(server, { schema: 'audit', entities: auditService.entities, migrations });
  db = await open(migrations.slice(0, 1));
  events = [1, 2, 3, 4, 5, 6].map((n) => runEvent(n));
  for (const [index, { id, source, type, subject, time, data, personal }] of events.slice(0, 3).entries()) {
    await db.rows(
      `INSERT INTO audit.entries (id, source, type, subject, time, data, personal) VALUES ($1, $2, $3, $4, $5, $6, decode($7, 'base64'))`,
      [id, source, type, subject, time, data, index ? personal : null],
    );
    await db.rows(`INSERT INTO audit.runs VALUES ($1, 1, 'shop', 'find', 'completed', $2, $3)`, [
      subject,
      sessionId,
      data,
    ]);
  }
  db = await open(migrations);
  await (chain = new Chain(db, sealer)).onModuleInit();
  await (log = new Appender(db, sealer, chain)).append([...events, events[5]]);
});

describe('the chain', () => {
  it('covers and counts earlier entries, and each event once', async () => {
    expect(await verify()).toEqual({ intact: true, entries: 6, trimmed: 0, findings: [] });
    const { total } = await readFigures(db, { from: day(1).toISOString(), to: day(9).toISOString() });
    expect(total).toMatchObject({ runs: 6, errors: 0, p50Ms: 64 });
  });

  it.each([
    ['an edit', `UPDATE audit.entries SET time = now() WHERE sequence = 2`, ['edited 2']],
    ['a removal', 'DELETE FROM audit.entries WHERE sequence = 4', ['missing 4', 'run']],
    [
      'a swap',
      'UPDATE audit.entries SET sequence = -sequence WHERE sequence IN (3, 4); UPDATE audit.entries SET sequence = 7 + sequence WHERE sequence < 0',
      ['edited 3', 'edited 4', 'edited 5'],
    ],
    ['a nulled personal part', 'UPDATE audit.entries SET personal = NULL WHERE sequence = 5', ['personal 5']],
    [
      'a changed personal part',
      `UPDATE audit.entries SET personal = personal || 'x' WHERE sequence = 2`,
      ['personal 2'],
    ],
    ['an edited run', `UPDATE audit.runs SET status = 'error' WHERE ${SECOND_RUN}`, ['run']],
    [
      'a run that is hidden from a filter',
      `UPDATE audit.runs SET short_session_id = NULL WHERE ${SECOND_RUN}`,
      ['run'],
    ],
    ['a hidden run', `DELETE FROM audit.runs WHERE ${SECOND_RUN}`, ['run']],
    [
      'a changed count',
      `UPDATE audit.figures SET errors = 1 WHERE time = '2026-01-02Z'`,
      ['figures', 'figures'],
    ],
    [
      'a changed latency',
      `UPDATE audit.figures SET bands[25] = 0, bands[2] = 1 WHERE time = '2026-01-02Z' AND step = 'day'`,
      ['figures'],
    ],
    [
      'a removed rollup',
      `DELETE FROM audit.figures WHERE time = '2026-01-02Z' AND step = 'hour'`,
      ['figures'],
    ],
    [
      'a cut tail',
      'DELETE FROM audit.entries WHERE sequence = 6; UPDATE audit.chain SET sequence = 5',
      ['missing 6', 'run'],
    ],
    [
      'a removal dressed up as retention',
      'UPDATE audit.chain SET trimmed = 1, trimmed_hash = (SELECT hash FROM audit.entries WHERE sequence = 1); DELETE FROM audit.entries WHERE sequence = 1',
      ['missing 1', 'run'],
    ],
  ])('shows %s', async (_, sql, expected) => {
    await db.rows(sql);
    expect(await findings()).toEqual(expected);
  });

  it('shows, given a checkpoint, that an earlier copy was put back', async () => {
    await db.rows('CREATE TABLE audit.copy AS TABLE audit.chain');
    const hidden = runEvent(7);
    await log.append([hidden]);
    const kept = await checkpoint();
    expect([await findings(kept), await findings({ ...kept, sequence: 6 })]).toEqual([[], ['checkpoint 6']]);
    await db.rows(`DELETE FROM audit.entries WHERE sequence = 7; DELETE FROM audit.runs WHERE id = '${hidden.subject}';
      DELETE FROM audit.chain; INSERT INTO audit.chain TABLE audit.copy`);
    expect(await findings(kept)).toEqual(['checkpoint 7']);
    await log.append([runEvent(8)]);
    expect(await findings(kept)).toEqual(['checkpoint 7']);
  });

  it('verifies after an erasure, which also strips an event that comes late', async () => {
    await log.append([
      {
        ...runEvent(7),
        type: 'wakil.session.erased',
        subject: sessionId,
        data: { sessionId },
        personal: undefined,
      },
    ]);
    await log.append([runEvent(8)]);
    expect(await db.rows('SELECT id FROM audit.entries WHERE personal IS NOT NULL')).toEqual([]);
    expect(await verify()).toMatchObject({ intact: true, entries: 8 });
  });

  it("strips an erased visitor's dead letters, early and late, and keeps their events", async () => {
    const park = (event, subject = uuidv7()) =>
      new DeadLetters(db, {} as any, sealer).keep([
        {
          subject,
          time: event.time,
          data: { consumer: 'c', stream: 'runs', reason: 'r' },
          personal: sealDeadLetter(sealer, subject, event),
        } as any,
      ]);
    const [early, others, late] = [runEvent(7), runEvent(7), runEvent(8)];
    others.data.sessionId = uuidv7();
    await park(early);
    await park(others);
    await log.append([
      {
        ...runEvent(7),
        type: 'wakil.session.erased',
        subject: sessionId,
        data: { sessionId },
        personal: undefined,
      },
    ]);
    await park(late);
    const letters = await db.rows('SELECT id, message FROM audit.dead_letters ORDER BY id');
    expect(letters.map(({ id, message }) => openDeadLetter(sealer, id, message))).toEqual([
      { ...early, personal: undefined, replayed: true },
      { ...others, replayed: true },
      { ...late, personal: undefined, replayed: true },
    ]);
  });

  it('holds the figures to the entries that retention has left', async () => {
    await log.append([runEvent(20)]);
    await trim(day(3));
    expect(await findings()).toEqual([]);
    await db.rows(`UPDATE audit.figures SET runs = CASE WHEN time = '2026-01-04Z' THEN 0 ELSE 2 END
      WHERE step = 'day' AND time IN ('2026-01-04Z', '2026-01-20Z')`);
    expect(await findings()).toEqual(['figures', 'figures']);
  });

  it('verifies after retention, in the middle of a run and down to nothing', async () => {
    const kept = await checkpoint();
    const id = uuidv7();
    await log.append([
      runEvent(7, id, 1, 'waiting'),
      ...Array.from({ length: 600 }, () => runEvent(8)),
      runEvent(8, id, 2),
    ]);
    await trim(day(8));
    expect(await verify(kept)).toMatchObject({ intact: true, entries: 601, trimmed: 7 });
    while (await trim(day(9)));
    expect(await db.rows('TABLE audit.runs')).toEqual([]);
    await log.append([runEvent(9)]);
    expect(await verify(kept)).toMatchObject({ intact: true, entries: 1, trimmed: 608 });
  });

  it('is not trimmed past an entry that was backdated', async () => {
    await db.rows(`UPDATE audit.entries SET time = '2020-01-01' WHERE sequence = 1`);
    expect([await trim(day(1)), await findings()]).toEqual([false, ['edited 1']]);
  });

  it('and its checkpoints outlast the master key', async () => {
    const kept = await checkpoint();
    const parts: any = { db, sealer: new Sealer('new'.repeat(11), ['old'.repeat(11)]) };
    await sealedColumn('chain', 'key', () => CHAIN_KEY_OWNER)(parts, sealer.keyId);
    await sealedColumn('entries', 'personal', personalOwner, 'subject')(parts, sealer.keyId);
    await (chain = new Chain(db, new Sealer('new'.repeat(11)))).onModuleInit();
    expect(await findings(kept)).toEqual([]);
  });
});
