import { migration } from '@wakil/database';

// As before, with the hash of the synonyms.
const READ_HITS = `
  CREATE OR REPLACE FUNCTION knowledge.read_hits(text[], bigint[]) RETURNS json LANGUAGE plpgsql STABLE
  SET enable_seqscan = off SET plan_cache_mode = force_generic_plan AS $$ BEGIN RETURN json_build_object(
    'pointers', (SELECT coalesce(json_agg(pointer), '[]') FROM (
      SELECT id, key, copy, CASE WHEN running THEN last_sync END AS staging, language, visibility,
             synonyms_hash AS "synonymsHash"
      FROM knowledge.sources WHERE id IS NOT NULL AND last_sync > 0 AND id = ANY ($1)) AS pointer),
    'records', (SELECT json_object_agg(wanted, (SELECT ARRAY[id, content] FROM knowledge.records WHERE key = wanted))
                FROM unnest($2) AS wanted)
  ); END $$`;

// Sketches take the place of the HNSW indexes. Each source is gone through again to make them from its stored vectors.
const DROP_GRAPHS = `
  DO $$ DECLARE graph text; BEGIN
    FOR graph IN SELECT indexname FROM pg_indexes WHERE schemaname = 'knowledge' AND indexdef LIKE '% USING hnsw %' LOOP
      EXECUTE format('DROP INDEX knowledge.%I', graph);
    END LOOP;
  END $$;
  UPDATE knowledge.embedded SET embedded_to = 0, copy = 0`;

export const synonymsAndStoredIndexes = migration(
  'SynonymsAndStoredIndexes',
  '2027-01-03T03:00:00Z',
  `ALTER TABLE knowledge.sources ADD synonyms_hash text;
   CREATE TABLE knowledge.segment_pieces (
     source integer REFERENCES knowledge.sources ON DELETE CASCADE, segment text, piece integer,
     is_last boolean NOT NULL, bytes bytea NOT NULL, PRIMARY KEY (source, segment, piece)
   );
   CREATE TABLE knowledge.sketches (
     model integer REFERENCES knowledge.models ON DELETE CASCADE, source integer, last_record bigint,
     first_record bigint NOT NULL, centre bytea NOT NULL, records bytea NOT NULL, steps bytea NOT NULL,
     bits bytea NOT NULL, PRIMARY KEY (model, source, last_record)
   );
   ALTER TABLE knowledge.segment_pieces ALTER bytes SET STORAGE EXTERNAL;
   ${READ_HITS};
   ${DROP_GRAPHS}`,
);
