import { migration } from '@wakil/database';

const CREATE_READ_HITS = `
  CREATE FUNCTION knowledge.read_hits(text[], bigint[]) RETURNS json LANGUAGE plpgsql STABLE
  SET enable_seqscan = off SET plan_cache_mode = force_generic_plan AS $$ BEGIN RETURN json_build_object(
    'pointers', (SELECT coalesce(json_agg(pointer), '[]') FROM (
  SELECT id, key, copy, CASE WHEN running THEN last_sync END AS staging, language
  FROM knowledge.sources WHERE id IS NOT NULL AND last_sync > 0 AND id = ANY ($1)) AS pointer),
    'records', (SELECT json_object_agg(wanted, (SELECT ARRAY[id, content] FROM knowledge.records WHERE key = wanted))
                FROM unnest($2) AS wanted)
  ); END $$`;

// A record's row never changes. A copy is a list of rows, made by one sync, and a source points to the
// copy that is searched. So an unchanged record keeps its row, and with it all that is derived from it.
export const knowledgeSchema = migration(
  'Knowledge',
  '2027-01-01T12:00:00Z',
  `CREATE TABLE knowledge.sources (
     key serial PRIMARY KEY,
     id text UNIQUE,
     definition text NOT NULL,
     language text,
     layout text,
     copy integer NOT NULL DEFAULT 0,
     record_count integer NOT NULL DEFAULT 0,
     last_sync integer NOT NULL DEFAULT 0,
     running boolean NOT NULL DEFAULT false,
     run_again boolean NOT NULL DEFAULT false,
     lease_owner uuid,
     lease_until timestamptz,
     next_sync_at timestamptz,
     swept_to integer NOT NULL DEFAULT 0
   );
   CREATE TABLE knowledge.syncs (
     source integer NOT NULL REFERENCES knowledge.sources ON DELETE CASCADE,
     number integer NOT NULL,
     id uuid NOT NULL,
     status text NOT NULL,
     attempt integer NOT NULL,
     accepted_count integer,
     counts text NOT NULL,
     error text,
     started_at timestamptz NOT NULL,
     ended_at timestamptz,
     PRIMARY KEY (source, number)
   );
   CREATE TABLE knowledge.copies (
     source integer NOT NULL REFERENCES knowledge.sources ON DELETE CASCADE,
     sync integer NOT NULL,
     record_keys bytea NOT NULL,
     PRIMARY KEY (source, sync)
   );
   CREATE TABLE knowledge.records (
     key bigserial PRIMARY KEY,
     source integer NOT NULL,
     sync integer NOT NULL,
     id text NOT NULL,
     hash text NOT NULL,
     bytes integer NOT NULL,
     content text NOT NULL
   );
   CREATE INDEX ON knowledge.records (source, key);
   CREATE TABLE knowledge.models (
     key serial PRIMARY KEY,
     name text NOT NULL,
     prefix text NOT NULL,
     dimensions integer,
     lease_owner uuid,
     lease_until timestamptz NOT NULL DEFAULT now() - interval '1 second',
     UNIQUE (name, prefix)
   );
   CREATE TABLE knowledge.embedded (
     model integer NOT NULL REFERENCES knowledge.models ON DELETE CASCADE,
     source integer NOT NULL,
     embedded_to bigint NOT NULL DEFAULT 0,
     copy integer NOT NULL DEFAULT 0,
     pruned_to integer NOT NULL DEFAULT 0,
     tried_at timestamptz NOT NULL DEFAULT now(),
     PRIMARY KEY (model, source)
   );
   ${CREATE_READ_HITS}`,
);
