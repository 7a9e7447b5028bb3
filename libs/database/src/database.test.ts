import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { keepUp } from './embedded/upkeep';
import { Database, isOutage, lockFolder, migration } from './index';
import { openEmptyDatabase } from './testing/empty-database';

const notes = migration('Notes', '2027-01-01', 'CREATE TABLE shop.notes (id int PRIMARY KEY, body text)');
const pinned = migration('Pinned', '2027-01-02', 'ALTER TABLE shop.notes ADD pinned boolean');

describe('a schema on the embedded database', () => {
  const folder = mkdtempSync(join(tmpdir(), 'wakil-'));
  let server, db;
  const open = (...migrations) => Database.open(server, { schema: 'shop', entities: [], migrations });

  beforeAll(async () => {
    server = await openEmptyDatabase();
    db = await open(notes);
  });
  afterAll(async () => {
    await server.close();
    rmSync(folder, { recursive: true });
  });

  it('goes on after failed statements, and does not take them for an outage', async () => {
    await db.rows('INSERT INTO shop.notes VALUES ($1, $2)', [1, 'a']);
    for (let attempt = 0; attempt < 2000; attempt++) {
      const error = await db.rows('INSERT INTO shop.notes VALUES ($1, $2)', [1, 'b']).catch((error) => error);
      expect([error.code, isOutage(error)]).toEqual(['23505', false]);
    }
    expect(await db.rows('SELECT body FROM shop.notes WHERE id = $1', [1])).toEqual([{ body: 'a' }]);
  });

  it("keeps other callers out of a transaction's connection", async () => {
    let outside;
    const failing = db.manager.transaction(async (tx) => {
      await tx.query(`INSERT INTO shop.notes VALUES (2, 'undone')`);
      outside = db.rows(`INSERT INTO shop.notes VALUES (3, 'kept')`);
      await tx.query('SELECT 1 / 0');
    });
    await expect(failing).rejects.toThrow('division by zero');
    await outside;
    expect(await db.rows('SELECT body FROM shop.notes WHERE id IN (2, 3)')).toEqual([{ body: 'kept' }]);
  });

  it('carries a large value whole', async () => {
    const body = '届'.repeat(3_000_000);
    const [row] = await db.rows('INSERT INTO shop.notes VALUES (4, $1) RETURNING body', [body]);
    expect(row.body === body).toBe(true);
  });

  it('reclaims dead rows and trims its log', async () => {
    await db.rows(`INSERT INTO shop.notes SELECT n, repeat('x', 1000) FROM generate_series(10, 30000) n`);
    await db.rows('DELETE FROM shop.notes WHERE id >= 10');
    await keepUp(server.pool);
    const [state] = await db.rows(
      `SELECT pg_relation_size('shop.notes')::int AS table, (pg_current_wal_lsn() - redo_lsn)::int AS log FROM pg_control_checkpoint()`,
    );
    expect(state.table).toBeLessThan(1_000_000);
    expect(state.log).toBeLessThan(1_000_000);
  });

  it('runs each migration once, and refuses a database from a newer version', async () => {
    await open(notes, pinned);
    await open(notes, pinned);
    expect(await db.rows('SELECT pinned FROM shop.notes WHERE id = 1')).toEqual([{ pinned: null }]);
    await expect(open(notes)).rejects.toThrow('newer Wakil');
  });

  it('locks its folder until it is released', () => {
    const release = lockFolder(folder);
    expect(() => lockFolder(folder)).toThrow('Another Wakil is using');
    release();
    lockFolder(folder)();
  });
});
