import { Database, openEmbedded } from '@wakil/database';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { holdsAndResync } from './holds-migration';
import { knowledgeSchema } from './schema';
import { visibilityAndBaselines } from './visibility-migration';

test('the upgrade makes a sync of each stored source due, but not of a live or a deleted one', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'wakil-'));
  const server = await openEmbedded(join(folder, 'db'));
  const open = (...migrations) => Database.open(server, { schema: 'knowledge', entities: [], migrations });
  try {
    const db = await open(knowledgeSchema);
    await db.rows(`INSERT INTO knowledge.sources (id, definition, last_sync)
      VALUES ('synced', '{}', 1), ('live', '{}', 0), (NULL, '{}', 1)`);
    await open(knowledgeSchema, visibilityAndBaselines, holdsAndResync);
    const due = await db.rows('SELECT id FROM knowledge.sources WHERE next_sync_at <= now()');
    expect(due).toEqual([{ id: 'synced' }]);
  } finally {
    await server.close();
    rmSync(folder, { recursive: true });
  }
});
