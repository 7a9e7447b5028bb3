import { Logger } from '@nestjs/common';
import { faultAt, Problem } from '@wakil/contracts';
import { Database, migration } from '@wakil/database';
import { Inbox, openDeadLetter, Outbox, outboxMigration } from '@wakil/messaging';
import { because } from '@wakil/phrases';
import { Sealer } from '@wakil/sealing';
import { randomBytes } from 'node:crypto';
import { eventually } from '../harness/clients/client';

export const sealer = new Sealer('k'.repeat(32));

const event = (subject: string, n = 0, personal?: string) =>
  ({
    stream: 'syncs',
    type: 'wakil.sync.running',
    subject,
    data: { id: subject, sourceId: `${n}` },
    personal,
  }) as const;

/** What messaging promises on any transport. `open` gives a database, and a transport for each of two sides. */
export function messagingBehaviour(
  open: () => Promise<{ server; sending; hearing; close(): Promise<void> }>,
): void {
  const heard: any[] = [];
  const parked: any[] = [];
  const about = (subject: string) => heard.filter((one) => one.subject === subject);
  let fail: (event) => Error | undefined = () => undefined;
  let world, db, outbox, theirOutbox, release;

  beforeAll(async () => {
    Logger.overrideLogger(false);
    world = await open();
    const { server, sending, hearing } = world;
    const notes = migration('Notes', '2027-02-01', 'CREATE TABLE knowledge.notes (id text PRIMARY KEY)');
    db = await Database.open(server, {
      schema: 'knowledge',
      entities: [],
      migrations: [outboxMigration('knowledge'), notes],
    });
    outbox = new Outbox('knowledge', db, sending);
    const theirDb = await Database.open(server, {
      schema: 'audit',
      entities: [],
      migrations: [outboxMigration('audit')],
    });
    theirOutbox = new Outbox('audit', theirDb, hearing);

    const inbox = new Inbox(hearing, theirOutbox, sealer);
    inbox.subscribe('syncs', ['syncs'], (events) => {
      const error = events.map(fail).find(Boolean);
      if (error) throw error;
      heard.push(...events);
    });
    inbox.subscribe('parked', ['dead-letters'], (events) => parked.push(...events));
    hearing.answer('session.identify', async ({ tokenHash }) => {
      if (tokenHash === 'slow') await new Promise((resolve) => (release = resolve));
      if (tokenHash === 'refused')
        throw Problem.of('forbidden', [faultAt('url', because('host.not_allowed', { host: 'a.example' }))]);
      return { id: tokenHash };
    });

    // Committed before anything runs, as after a crash.
    await outbox.emit(event('before the start'));
    for (const part of new Set([sending, hearing, outbox, theirOutbox])) part.start();
    await eventually(() => expect([sending.isReady(), hearing.isReady()]).toEqual([true, true]), 50_000);
  }, 180_000);

  afterAll(async () => {
    await Promise.all([outbox.stop(), theirOutbox.stop()]);
    await Promise.all([world.sending.close(), world.hearing.close()]);
    await world.close();
  });

  it('delivers what was committed before the start, as a CloudEvent, and empties the outbox', async () => {
    await eventually(() => expect(about('before the start')).toHaveLength(1));
    expect(heard[0]).toMatchObject({
      specversion: '1.0',
      source: '/wakil/knowledge',
      id: expect.any(String),
      time: expect.any(String),
    });
    await eventually(async () => expect(await db.rows('SELECT id FROM knowledge.outbox')).toEqual([]));
  });

  it('emits an event only if its change commits', async () => {
    const undone = outbox.transaction(async (tx, emit) => {
      emit(event('commit', 1));
      await tx.query('SELECT 1 / 0');
    });
    await expect(undone).rejects.toThrow('division by zero');
    const insert = `change AS (INSERT INTO knowledge.notes VALUES ('commit') ON CONFLICT DO NOTHING RETURNING id AS subject)`;
    for (const n of [2, 3]) await outbox.changeWith(insert, [], [event('commit', n)]);
    await outbox.emit(event('commit', 4));
    await eventually(() => expect(about('commit').map(({ data }) => data.sourceId)).toEqual(['2', '4']));
  });

  it("keeps a subject's events whole and in order, around ones larger than a broker's message", async () => {
    const personal = Array.from({ length: 200 }, (_, n) =>
      randomBytes(n % 50 === 7 ? 2_500_000 : 10).toString('base64'),
    );
    for (const [n, text] of personal.entries()) await outbox.emit(event('order', n, text));
    await eventually(() => expect(about('order')).toHaveLength(200));
    expect(about('order').findIndex((one, n) => one.personal !== personal[n])).toBe(-1);
  });

  it('vacuums the outbox by itself once much has passed through', async () => {
    const sql = `SELECT vacuum_count::int FROM pg_stat_user_tables WHERE relid = 'knowledge.outbox'::regclass`;
    const vacuums = async () => (await db.rows(sql))[0].vacuum_count;
    const before = await vacuums();
    for (let n = 0; n < 9; n++) await outbox.emit(event('bulk', n, 'a'.repeat(4_000_000)));
    await eventually(() => expect(about('bulk')).toHaveLength(9));
    await eventually(async () => expect(await vacuums()).toBeGreaterThan(before));
  });

  it('waits out an outage without parking anything', async () => {
    let tries = 0;
    fail = () =>
      ++tries <= 5 ? Object.assign(new Error('The database is down'), { code: 'ECONNREFUSED' }) : undefined;
    await outbox.emit(event('outage'));
    await eventually(() => expect(about('outage')).toHaveLength(1));
    expect(parked).toEqual([]);
  });

  it('parks an event that keeps failing, delivers those around it, and replays it with its own id', async () => {
    let poisonId;
    fail = ({ id, subject, data }) =>
      subject === 'poison' && data.sourceId === '1' ? new Error((poisonId = id)) : undefined;
    await outbox.transaction(async (_, emit) => [0, 1, 2].forEach((n) => emit(event('poison', n))));
    await eventually(() => expect([about('poison').length, parked.length]).toEqual([2, 1]));
    expect(parked[0].data).toEqual({
      consumer: 'audit.syncs',
      stream: 'syncs',
      reason: `Error: ${poisonId}`,
    });

    fail = () => undefined;
    await theirOutbox.emit(openDeadLetter(sealer, parked[0].subject, parked[0].personal));
    await eventually(() =>
      expect(about('poison')[2]).toMatchObject({ id: poisonId, source: '/wakil/knowledge' }),
    );
  });

  it('answers questions, large ones too, and passes a refusal on', async () => {
    const large = randomBytes(1_500_000).toString('hex');
    expect((await world.sending.ask('session.identify', { tokenHash: large }, 20_000)).id === large).toBe(
      true,
    );
    await expect(world.sending.ask('session.identify', { tokenHash: 'refused' })).rejects.toMatchObject({
      code: 'forbidden',
    });
  });

  it("keeps a refusal's reason and its faults' across a question", async () => {
    const cause = { code: 'host.not_allowed', params: { host: 'a.example' } };
    await expect(world.sending.ask('session.identify', { tokenHash: 'refused' })).rejects.toMatchObject({
      message: 'url: a.example is not an allowed host; add it to allowedHosts',
      reason: { code: 'general.several', params: { causes: [{ params: { path: 'url', cause } }] } },
      faults: [{ path: 'url', reason: cause }],
    });
  });

  it('gives up on a question at its deadline, and a slow one holds up no other', async () => {
    await expect(world.sending.ask('session.identify', { tokenHash: 'slow' }, 1000)).rejects.toMatchObject({
      code: 'unavailable',
    });
    const ids = Array.from({ length: 100 }, (_, n) => `${n}`);
    const answers = await Promise.all(
      ids.map((tokenHash) => world.sending.ask('session.identify', { tokenHash })),
    );
    expect(answers.map(({ id }) => id)).toEqual(ids);
    release();
  });
}
