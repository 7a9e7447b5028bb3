import { Database, openEmbedded } from '@wakil/database';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { migrations } from './migrations';

it('keeps the failed sign-ins that 0.1.0 counted', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'wakil-config-'));
  const server = await openEmbedded(join(folder, 'db'));
  try {
    const open = (steps) => Database.open(server, { schema: 'config', entities: [], migrations: steps });
    const old = await open(migrations.slice(0, 2));
    await old.rows(
      `INSERT INTO config.attempts VALUES ('locked', 5, now()), ('once', 1, now()), ('passed', 0, now())`,
    );
    const db = await open(migrations);
    expect(
      await db.rows('SELECT name, count(*)::int FROM config.attempts WHERE failed GROUP BY 1 ORDER BY 1'),
    ).toEqual([
      { name: 'locked', count: 5 },
      { name: 'once', count: 1 },
    ]);
  } finally {
    await server.close();
    rmSync(folder, { recursive: true });
  }
});
