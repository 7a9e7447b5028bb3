import { Database } from '@wakil/database';
import { openEmptyDatabase } from '@wakil/database/testing';
import { ModelRow } from '../embeddings/model.entity';
import { VectorTable } from '../embeddings/vector-table';
import { readHits, toHit } from '../search/read-hits';
import { knowledgeSchema } from './first-migration';
import { visibilityAndBaselines } from './visibility-migration';

// As 0.1.0 stored them: the first had no text, and was given a list of all its fields.
const fields = { ref: 'K1', price: 45, supplier: 'Acme' };
const CONTENTS = [
  { title: 'Kettle', text: 'ref: K1\nprice: 45\nsupplier: Acme', fields },
  { title: 'Pan', text: 'Note: it is heavy', fields },
];
const DEFINITION = { records: { id: '$.ref' }, success: [{ path: '$.a', equals: '\0\ud800\\u0000' }] };

test('records of 0.1.0 show no hidden field, and keep no vector of one, without a sync', async () => {
  const server = await openEmptyDatabase();
  const open = (...migrations) =>
    Database.open(server, { schema: 'knowledge', entities: [ModelRow], migrations });
  try {
    const db = await open(knowledgeSchema);
    await db.rows(`INSERT INTO knowledge.sources (id, definition, copy, last_sync) VALUES ('s', $1, 1, 1)`, [
      DEFINITION,
    ]);
    await db.rows(`CREATE EXTENSION vector; INSERT INTO knowledge.models (name, prefix) VALUES ('m', '');
      INSERT INTO knowledge.embedded (model, source, embedded_to, copy) VALUES (1, 1, 2, 1);
      INSERT INTO knowledge.syncs VALUES (1, 1, gen_random_uuid(), 'completed', 1, NULL, '{"pages":7}', NULL, now())`);
    const vectors = new VectorTable(db, 1);
    await vectors.create(1);
    for (const [place, content] of CONTENTS.entries()) {
      await db.rows(`INSERT INTO knowledge.records VALUES (DEFAULT, 1, 1, '"K1"', '', 0, $1)`, [content]);
      await vectors.add(1, [{ record: place + 1, piece: 1, passage: 0, hash: '', embedding: [1] }]);
    }

    await open(knowledgeSchema, visibilityAndBaselines);
    const matches = [1, 2].map((key) => ({ sourceId: 's', key, passage: 0, score: 1 }));
    const reading = await readHits(db, ['s'], matches);
    expect(matches.map((match) => toHit(match, reading)).map(({ text, fields }) => [text, fields])).toEqual([
      ['ref: K1\nprice: 45', { ref: 'K1', price: 45 }],
      ['Note: it is heavy', { ref: 'K1', price: 45 }],
    ]);
    expect(await db.rows('SELECT record::int FROM knowledge.vectors_1')).toEqual([{ record: 2 }]);
    expect(await db.rows('SELECT copy FROM knowledge.embedded')).toEqual([{ copy: 0 }]);
    expect(await db.rows('SELECT baseline::json FROM knowledge.sources')).toEqual([
      { baseline: { pages: 7 } },
    ]);
  } finally {
    await server.close();
  }
});
