import { Database } from '@wakil/database';
import { openEmptyDatabase } from '@wakil/database/testing';
import { migrations } from './migrations';

it('keeps the failed sign-ins that 0.1.0 counted', async () => {
  const server = await openEmptyDatabase();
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
  }
});
