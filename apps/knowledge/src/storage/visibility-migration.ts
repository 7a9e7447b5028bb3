import { migration } from '@wakil/database';

// A function keeps its plan, and planning took most of this statement's time. Scans are off so that a plan
// made while the table was small still suits it after a large sync.
const READ_HITS = `
  CREATE OR REPLACE FUNCTION knowledge.read_hits(text[], bigint[]) RETURNS json LANGUAGE plpgsql STABLE
  SET enable_seqscan = off SET plan_cache_mode = force_generic_plan AS $$ BEGIN RETURN json_build_object(
    'pointers', (SELECT coalesce(json_agg(pointer), '[]') FROM (
      SELECT id, key, copy, CASE WHEN running THEN last_sync END AS staging, language, visibility
      FROM knowledge.sources WHERE id IS NOT NULL AND last_sync > 0 AND id = ANY ($1)) AS pointer),
    'records', (SELECT json_object_agg(wanted, (SELECT ARRAY[id, content] FROM knowledge.records WHERE key = wanted))
                FROM unnest($2) AS wanted)
  ); END $$`;

// A text that starts with the name of one of the record's fields was made of them all, hidden ones too. Its
// vectors go, and the source is gone through again, in which only what lacks a vector is sent to the model.
const DROP_VECTORS_OF_FIELDS = `
  DO $$ DECLARE model_key integer; BEGIN
    FOR model_key IN SELECT key FROM knowledge.models WHERE dimensions IS NOT NULL LOOP
      EXECUTE format($sql$
        WITH dropped AS (
          DELETE FROM knowledge.vectors_%1$s AS vectors USING knowledge.records WHERE key = record
          AND strpos(content, '"' || split_part(split_part(content, '","text":"', 2), ': ', 1) || '":') > 0
          RETURNING vectors.source
        )
        UPDATE knowledge.embedded SET embedded_to = 0, copy = 0
        WHERE model = %1$s AND source IN (SELECT source FROM dropped)$sql$, model_key);
    END LOOP;
  END $$`;

// PostgreSQL reads no JSON that holds a NUL or half a surrogate pair.
const DEFINITION = String.raw`regexp_replace(definition, '\\u(0000|d[89a-f]..)', '\\u0020', 'g')::json`;

export const visibilityAndBaselines = migration(
  'VisibilityAndBaselines',
  '2027-01-02T09:00:00Z',
  `ALTER TABLE knowledge.sources ADD visibility text NOT NULL DEFAULT '{}', ADD baseline text, ADD held_chars float8;
   UPDATE knowledge.sources SET
     visibility = json_build_object('id', ${DEFINITION} #>> '{records,id}'),
     baseline = (SELECT json_build_object('pages', counts::json -> 'pages') FROM knowledge.syncs
                 WHERE source = key AND number = copy);
   ${READ_HITS};
   ${DROP_VECTORS_OF_FIELDS}`,
);
