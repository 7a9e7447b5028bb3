import { migration } from '@wakil/database';

// As before, with the team.
const READ_HITS = `
  CREATE OR REPLACE FUNCTION knowledge.read_hits(text[], bigint[]) RETURNS json LANGUAGE plpgsql STABLE
  SET enable_seqscan = off SET plan_cache_mode = force_generic_plan AS $$ BEGIN RETURN json_build_object(
    'pointers', (SELECT coalesce(json_agg(pointer), '[]') FROM (
      SELECT id, key, copy, CASE WHEN running THEN last_sync END AS staging, language, visibility, team,
             synonyms_hash AS "synonymsHash"
      FROM knowledge.sources WHERE id IS NOT NULL AND last_sync > 0 AND id = ANY ($1)) AS pointer),
    'records', (SELECT json_object_agg(wanted, (SELECT ARRAY[id, content] FROM knowledge.records WHERE key = wanted))
                FROM unnest($2) AS wanted)
  ); END $$`;

export const teams = migration(
  'Teams',
  '2027-01-04T01:10:00Z',
  `ALTER TABLE knowledge.sources ADD team text;
   ALTER TABLE knowledge.uploads ADD teams text[] NOT NULL DEFAULT '{}';
   ${READ_HITS}`,
);
