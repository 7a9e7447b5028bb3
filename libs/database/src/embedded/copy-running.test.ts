import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type DatabaseServer, openEmbedded } from '../index';
import { openEmptyDatabase } from '../testing/empty-database';

const root = mkdtempSync(join(tmpdir(), 'wakil-'));
const { signal } = new AbortController();
let server: DatabaseServer;
beforeAll(async () => {
  server = await openEmptyDatabase();
  await server.pool.query(`
    CREATE TABLE accounts AS SELECT id, 100 AS balance, repeat('x', 500) AS pad FROM generate_series(1, 20000) id;
    ALTER TABLE accounts ADD PRIMARY KEY (id);
    CREATE TABLE transfers (n int PRIMARY KEY)`);
});
afterAll(async () => {
  await server.close();
  rmSync(root, { recursive: true });
});

const transfer = (n: number) =>
  server.pool.query(`
    UPDATE accounts SET balance = balance - 1 WHERE id = ${1 + ((n * 7919) % 10_000)};
    UPDATE accounts SET balance = balance + 1 WHERE id = ${10_001 + ((n * 104_729) % 10_000)};
    INSERT INTO transfers VALUES (${n});
    DROP TABLE IF EXISTS passing; CREATE TABLE passing AS SELECT ${n} AS n`);

describe('a copy of the embedded database', () => {
  it('is of one moment, and statements go on while it is made', async () => {
    let done = 0;
    await transfer(++done);
    let isCopied = false;
    const copying = server.files!.copyTo(join(root, 'one'), signal).finally(() => (isCopied = true));
    while (!isCopied) await transfer(++done);
    await copying;

    const copy = await openEmbedded(join(root, 'one'));
    const { rows } = await copy.pool
      .query(
        `SELECT (SELECT count(*)::int FROM transfers) AS count, (SELECT n FROM passing) AS last,
           sum(balance - 100) FILTER (WHERE id > 10000)::int AS got, sum(100 - balance) FILTER (WHERE id <= 10000)::int AS given
         FROM accounts`,
      )
      .finally(() => copy.close());
    const [{ count }] = rows;
    // The third is the first that can only have run after the copy began.
    expect(count).toBeGreaterThanOrEqual(3);
    expect(rows).toEqual([{ count, last: count, got: count, given: count }]);
  });

  it('can be made again after one has failed or was called off', async () => {
    await expect(server.files!.copyTo(join(root, 'missing/two'), signal)).rejects.toMatchObject({
      code: 'ENOENT',
    });
    await expect(server.files!.copyTo(join(root, 'none'), AbortSignal.abort('No'))).rejects.toBe('No');
    await server.files!.copyTo(join(root, 'two'), signal);
    const copy = await openEmbedded(join(root, 'two'));
    const { rows } = await copy.pool.query('SELECT count(*)::int FROM accounts').finally(() => copy.close());
    expect(rows).toEqual([{ count: 20_000 }]);
  });
});
