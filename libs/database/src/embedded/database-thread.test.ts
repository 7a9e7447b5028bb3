import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isOutage, openEmbedded } from '../index';
import { copyEmptyDatabase } from '../testing/empty-database';

const root = mkdtempSync(join(tmpdir(), 'wakil-'));
beforeAll(() => copyEmptyDatabase(join(root, 'db')));
afterAll(() => rmSync(root, { recursive: true }));

test.each([
  ['hangs', 'DO $$ BEGIN LOOP END LOOP; END $$', 'has not answered for 1 s'],
  ['dies', 'SET exit_on_error = on; SELECT 1 / 0', 'division by zero'],
])('an embedded database that %s refuses every statement, says why, and closes', async (_, sql, reason) => {
  const server = await openEmbedded(join(root, 'db'));
  const client: any = await server.pool.connect();
  client.connection.stream.setTimeout(1000);
  const failures = [client.query(sql).finally(() => client.release()), server.pool.query('SELECT 1')];
  const errors = await Promise.all(failures.map((query) => query.catch((error) => error)));
  errors.push(await server.pool.query('SELECT 1').catch((error) => error));
  expect(errors.map(isOutage)).toEqual([true, true, true]);
  expect(server.stopped!.reason).toContain(reason);
  await server.close();
});
