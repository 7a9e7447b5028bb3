import { Database } from '@wakil/database';
import { openEmptyDatabase } from '@wakil/database/testing';
import { knowledgeSchema } from './first-migration';
import { holdsAndResync } from './holds-migration';
import { visibilityAndBaselines } from './visibility-migration';

test('the upgrade makes a sync due where a text may be a flattened object', async () => {
  const server = await openEmptyDatabase();
  const open = (...migrations) => Database.open(server, { schema: 'knowledge', entities: [], migrations });
  try {
    const db = await open(knowledgeSchema);
    const stored: [string | null, object, string][] = [
      ['synced', {}, 'Steel\n\nAcme Ltd'],
      ['plain', {}, 'Steel'],
      ['named', { records: { id: '$.id', text: '$.details' } }, 'Steel\n\nAcme Ltd'],
      [null, {}, 'Steel\n\nAcme Ltd'],
    ];
    for (const [id, definition, text] of stored)
      await db.rows(
        `WITH source AS (INSERT INTO knowledge.sources (id, definition, last_sync) VALUES ($1, $2, 1) RETURNING key)
         INSERT INTO knowledge.records (source, sync, id, hash, bytes, content) SELECT key, 1, '1', '', 0, $3 FROM source`,
        [id, JSON.stringify(definition), JSON.stringify({ title: '', text })],
      );
    await open(knowledgeSchema, visibilityAndBaselines, holdsAndResync);
    const due = await db.rows('SELECT id FROM knowledge.sources WHERE next_sync_at <= now()');
    expect(due).toEqual([{ id: 'synced' }]);
  } finally {
    await server.close();
  }
});
