import { migration } from '@wakil/database';

export const migrations = [
  migration(
    'Audit',
    '2027-01-01T01:00Z',
    `-- One row an event. Personal data is only ever in "personal", so that erasing it leaves the entry whole.
     CREATE TABLE audit.entries (
       id uuid PRIMARY KEY,
       position bigint GENERATED ALWAYS AS IDENTITY,
       source text NOT NULL,
       type text NOT NULL,
       subject text NOT NULL,
       time timestamptz NOT NULL,
       data json NOT NULL,
       personal bytea
     );
     ALTER TABLE audit.entries ALTER personal SET STORAGE EXTERNAL;
     CREATE INDEX ON audit.entries (subject);

     -- Each run's latest state, derived from the entries. Ids are UUIDv7, so they sort by time.
     CREATE TABLE audit.runs (
       id uuid PRIMARY KEY,
       revision int NOT NULL,
       agent_id text NOT NULL,
       action_id text NOT NULL,
       status text NOT NULL,
       session_id uuid,
       data json NOT NULL
     );
     CREATE INDEX ON audit.runs (agent_id, id);
     CREATE INDEX ON audit.runs (session_id, id) WHERE session_id IS NOT NULL;

     CREATE TABLE audit.dead_letters (
       id uuid PRIMARY KEY,
       time timestamptz NOT NULL,
       consumer text NOT NULL,
       stream text NOT NULL,
       reason text NOT NULL,
       message text NOT NULL
     );`,
  ),
  migration(
    'Chain',
    '2027-01-01T15:00Z',
    `-- Chaining needs the master key, so the service chains the entries that are already here as it starts.
     CREATE TABLE audit.chain (
       id uuid PRIMARY KEY,
       key bytea NOT NULL,
       sequence bigint NOT NULL,
       link text NOT NULL,
       trimmed bigint NOT NULL,
       trimmed_hash text NOT NULL,
       trimmed_proof text NOT NULL
     );
     ALTER TABLE audit.entries
       ADD sequence bigint UNIQUE,
       ADD hash text,
       ADD personal_proof text,
       ADD agent_id text GENERATED ALWAYS AS (
         CASE WHEN data->>'kind' IN ('agent', 'action') THEN data->>'id' ELSE data->>'agentId' END) STORED,
       ADD session_id text GENERATED ALWAYS AS (data->>'sessionId') STORED,
       ADD actor text GENERATED ALWAYS AS (coalesce(data->>'actor', data->>'confirmedBy', data->>'startedBy')) STORED,
       ADD family text GENERATED ALWAYS AS ('wakil.' || split_part(type, '.', 2) || '.*') STORED;
     ALTER TABLE audit.entries ADD CONSTRAINT chained CHECK (sequence IS NOT NULL) NOT VALID;
     CREATE INDEX ON audit.entries (type, id);
     CREATE INDEX ON audit.entries (family, id) WHERE family <> 'wakil.run.*';
     CREATE INDEX ON audit.entries (agent_id, id);
     CREATE INDEX ON audit.entries (actor, id);
     CREATE INDEX ON audit.entries (session_id, id) WHERE session_id IS NOT NULL;`,
  ),
  migration(
    'Figures',
    '2027-01-01T15:01Z',
    `ALTER TABLE audit.runs
       ADD type text GENERATED ALWAYS AS (data->>'type') STORED,
       ADD conversation_id text GENERATED ALWAYS AS (data->>'conversationId') STORED;
     CREATE INDEX ON audit.runs (action_id, id);
     CREATE INDEX ON audit.runs (status, id);
     CREATE INDEX ON audit.runs (type, id);
     CREATE INDEX ON audit.runs (conversation_id, id) WHERE conversation_id IS NOT NULL;

     -- One row an action and step, however many runs it had. "bands" counts durations, four bands to a doubling.
     CREATE TABLE audit.figures (
       step text,
       time timestamptz,
       agent_id text,
       action_id text,
       runs bigint NOT NULL,
       errors bigint NOT NULL,
       bands bigint[] NOT NULL,
       PRIMARY KEY (step, time, agent_id, action_id)
     );
     CREATE FUNCTION audit.count_runs(states json) RETURNS void LANGUAGE sql AS $$
       INSERT INTO audit.figures AS known
       SELECT step, time, "agentId", "actionId", runs, errors,
         ARRAY(SELECT cardinality(array_positions(taken, band)) FROM generate_series(0, 71) band ORDER BY band)
       FROM (
         SELECT step, date_trunc(step, "startedAt", 'UTC') AS time, "agentId", "actionId", count(*) AS runs,
           count(*) FILTER (WHERE status IN ('error', 'timeout')) AS errors,
           array_agg(CASE WHEN "durationMs" > 0 OR status = 'completed'
             THEN least(71, round(4 * ln(greatest("durationMs", 1)) / ln(2)))::int END) AS taken
         FROM json_to_recordset(states) AS run (
             "agentId" text, "agentVersion" int, "actionId" text, status text, "startedAt" timestamptz, "durationMs" float8),
           unnest(ARRAY['hour', 'day']) step
         -- Version 0 is a preview of the draft.
         WHERE status NOT IN ('waiting', 'running') AND "agentVersion" > 0
         GROUP BY 1, 2, 3, 4
       ) counted
       ON CONFLICT (step, time, agent_id, action_id) DO UPDATE
       SET runs = known.runs + excluded.runs, errors = known.errors + excluded.errors,
         bands = ARRAY(SELECT a + b FROM unnest(known.bands, excluded.bands) AS pair (a, b))
     $$;
     SELECT count(audit.count_runs(states))
     FROM (SELECT json_agg(data) AS states FROM audit.runs GROUP BY left(id::text, 7)) slices;`,
  ),
  migration(
    'AbandonedAndQuarters',
    '2027-01-02T15:50Z',
    `ALTER TABLE audit.figures ADD abandoned bigint NOT NULL DEFAULT 0;

     -- A zone such as India's cuts UTC's hours in two. That takes the last three quarters of each, and never the first.
     CREATE FUNCTION audit.rollups_of(states json) RETURNS SETOF audit.figures LANGUAGE sql STABLE AS $$
       SELECT step, time, "agentId", "actionId", runs, errors,
         ARRAY(SELECT cardinality(array_positions(taken, band)) FROM generate_series(0, 71) band ORDER BY band)::bigint[],
         abandoned
       FROM (
         SELECT step, time, "agentId", "actionId", count(*) AS runs,
           count(*) FILTER (WHERE status IN ('error', 'timeout') AND "errorCode" IS DISTINCT FROM 'expired') AS errors,
           count(*) FILTER (WHERE status = 'cancelled' OR "errorCode" = 'expired') AS abandoned,
           array_agg(CASE WHEN "durationMs" > 0 OR status = 'completed'
             THEN least(71, round(4 * ln(greatest("durationMs", 1)) / ln(2)))::int END) AS taken
         FROM json_to_recordset(states) AS run ("agentId" text, "agentVersion" int, "actionId" text, status text,
             "errorCode" text, "startedAt" timestamptz, "durationMs" float8),
           (VALUES ('quarter', interval '15 minutes'), ('hour', '1 hour'), ('day', '24 hours')) AS steps (step, length),
           date_bin(length, "startedAt", 'epoch') AS time
         -- Version 0 is a preview of the draft.
         WHERE status NOT IN ('waiting', 'running') AND "agentVersion" > 0
           AND (step <> 'quarter' OR time > date_bin('1 hour', time, 'epoch'))
         GROUP BY 1, 2, 3, 4
       ) counted
     $$;
     CREATE OR REPLACE FUNCTION audit.count_runs(states json) RETURNS void LANGUAGE sql AS $$
       INSERT INTO audit.figures AS known SELECT * FROM audit.rollups_of(states)
       ON CONFLICT (step, time, agent_id, action_id) DO UPDATE
       SET runs = known.runs + excluded.runs, errors = known.errors + excluded.errors,
         abandoned = known.abandoned + excluded.abandoned,
         bands = ARRAY(SELECT a + b FROM unnest(known.bands, excluded.bands) AS pair (a, b))
     $$;

     -- The runs that the log still has are counted by the new rules. Those that retention has removed stay as they were.
     UPDATE audit.figures known SET errors = known.errors - moved.expired, abandoned = moved.runs
     FROM (
       SELECT step, date_trunc(step, (data->>'startedAt')::timestamptz, 'UTC') AS time, agent_id, action_id,
         count(*) AS runs, count(*) FILTER (WHERE status <> 'cancelled') AS expired
       FROM audit.runs, unnest(ARRAY['hour', 'day']) step
       WHERE (status = 'cancelled' OR status IN ('error', 'timeout') AND data->>'errorCode' = 'expired')
         AND (data->>'agentVersion')::int > 0
       GROUP BY 1, 2, 3, 4
     ) moved
     WHERE (known.step, known.time, known.agent_id, known.action_id) = (moved.step, moved.time, moved.agent_id, moved.action_id);
     INSERT INTO audit.figures
     SELECT rollup.* FROM (
       SELECT json_agg(data) AS states FROM audit.runs
       GROUP BY date_bin('15 minutes', (data->>'startedAt')::timestamptz, 'epoch')
     ) slices, audit.rollups_of(states) rollup WHERE step = 'quarter';`,
  ),
  migration(
    'RefusedAndSettled',
    '2027-01-02T17:20Z',
    `ALTER TABLE audit.figures ADD refused bigint NOT NULL DEFAULT 0;

     -- A state that is "undone" counts as minus one: it is how a settled run had ended before.
     CREATE OR REPLACE FUNCTION audit.rollups_of(states json) RETURNS SETOF audit.figures LANGUAGE sql STABLE AS $$
       SELECT step, time, "agentId", "actionId", runs, errors,
         ARRAY(SELECT cardinality(array_positions(taken, place)) - cardinality(array_positions(taken, -place))
           FROM generate_series(1, 72) place ORDER BY place)::bigint[],
         abandoned, refused
       FROM (
         SELECT step, time, "agentId", "actionId", sum(sign) AS runs,
           sum(sign * (kind = 'error')::int) AS errors,
           sum(sign * (kind = 'abandoned')::int) AS abandoned,
           sum(sign * (kind = 'refused')::int) AS refused,
           array_agg(CASE WHEN "durationMs" > 0 OR status = 'completed'
             THEN sign * (1 + least(71, round(4 * ln(greatest("durationMs", 1)) / ln(2)))::int) END) AS taken
         FROM json_to_recordset(states) AS run ("agentId" text, "agentVersion" int, "actionId" text, status text,
             "errorCode" text, "refusedBy" text, unchecked boolean, "startedAt" timestamptz, "durationMs" float8, undone boolean),
           LATERAL (SELECT CASE WHEN undone THEN -1 ELSE 1 END AS sign, CASE
             WHEN status = 'cancelled' OR "errorCode" IN ('expired', 'approval_expired') THEN 'abandoned'
             WHEN "refusedBy" IS NOT NULL AND unchecked IS NULL THEN 'refused'
             WHEN status IN ('error', 'timeout') THEN 'error'
             ELSE 'completed' END AS kind) judged,
           (VALUES ('quarter', interval '15 minutes'), ('hour', '1 hour'), ('day', '24 hours')) AS steps (step, length),
           date_bin(length, "startedAt", 'epoch') AS time
         -- Version 0 is a preview of the draft.
         WHERE status NOT IN ('waiting', 'running') AND "agentVersion" > 0
           AND (step <> 'quarter' OR time > date_bin('1 hour', time, 'epoch'))
         GROUP BY 1, 2, 3, 4
       ) counted
     $$;
     CREATE OR REPLACE FUNCTION audit.count_runs(states json) RETURNS void LANGUAGE sql AS $$
       INSERT INTO audit.figures AS known SELECT * FROM audit.rollups_of(states)
       ON CONFLICT (step, time, agent_id, action_id) DO UPDATE
       SET runs = known.runs + excluded.runs, errors = known.errors + excluded.errors,
         abandoned = known.abandoned + excluded.abandoned, refused = known.refused + excluded.refused,
         bands = ARRAY(SELECT a + b FROM unnest(known.bands, excluded.bands) AS pair (a, b))
     $$;`,
  ),
  migration(
    'Webhooks',
    '2027-01-04T01:10Z',
    `CREATE TABLE audit.webhooks (
       id uuid PRIMARY KEY,
       name text NOT NULL UNIQUE,
       revision int NOT NULL,
       receiver bytea NOT NULL,
       types text[] NOT NULL,
       agents text[],
       previews boolean NOT NULL,
       status text NOT NULL,
       created_at timestamptz NOT NULL,
       cursor bigint NOT NULL,
       failures int NOT NULL,
       failing_since timestamptz,
       held_until timestamptz,
       lease_owner uuid,
       lease_until timestamptz
     );
     CREATE TABLE audit.deliveries (
       webhook_id uuid NOT NULL,
       id uuid NOT NULL,
       sequence bigint NOT NULL,
       type text NOT NULL,
       subject text NOT NULL,
       time timestamptz NOT NULL,
       status text NOT NULL,
       attempts int NOT NULL,
       tries int NOT NULL,
       next_attempt_at timestamptz,
       last_attempt_at timestamptz,
       http_status int,
       duration_ms int,
       error json,
       PRIMARY KEY (webhook_id, id)
     );
     CREATE INDEX deliveries_untried ON audit.deliveries (webhook_id, sequence) WHERE status = 'pending' AND tries = 0;
     CREATE INDEX deliveries_due ON audit.deliveries (webhook_id, next_attempt_at) WHERE status = 'pending';
     CREATE INDEX deliveries_failed ON audit.deliveries (webhook_id, id) WHERE status = 'failed';
     CREATE INDEX deliveries_ended ON audit.deliveries (last_attempt_at) WHERE status <> 'pending';`,
  ),
  migration(
    'OutcomesAndShortIds',
    '2027-01-04T04:10Z',
    `CREATE FUNCTION audit.outcome_of(status text, run json) RETURNS text LANGUAGE sql IMMUTABLE AS $$
       SELECT CASE
         WHEN run->>'outcomeUnknown' = 'true' THEN 'unknown'
         WHEN run->>'accepted' = 'true' THEN 'accepted'
         WHEN status = 'completed' THEN 'completed'
         WHEN status IN ('waiting', 'running') THEN 'open'
         WHEN status = 'cancelled' OR run->>'errorCode' IN ('expired', 'approval_expired') THEN 'abandoned'
         WHEN run->>'refusedBy' IS NOT NULL AND run->>'unchecked' IS NULL THEN 'refused'
         ELSE 'failed' END
     $$;
     ALTER TABLE audit.runs
       ADD outcome text GENERATED ALWAYS AS (audit.outcome_of(status, data)) STORED,
       ADD preview boolean GENERATED ALWAYS AS (data->>'agentVersion' = '0') STORED,
       ADD short_session_id text GENERATED ALWAYS AS (right(session_id::text, 8)) STORED;
     -- Nearly all runs complete, and the primary key finds those.
     CREATE INDEX ON audit.runs (outcome, id) WHERE outcome <> 'completed';
     CREATE INDEX runs_preview_idx ON audit.runs (id) WHERE preview;
     CREATE INDEX ON audit.runs (short_session_id, id) WHERE short_session_id IS NOT NULL;
     DROP INDEX audit.runs_session_id_id_idx;`,
  ),
  migration(
    'WrittenOnce',
    '2027-01-04T10:30Z',
    `-- A run's data is in its entry alone.
     ALTER TABLE audit.runs
       ALTER type DROP EXPRESSION, ALTER conversation_id DROP EXPRESSION, ALTER outcome DROP EXPRESSION,
       ALTER preview DROP EXPRESSION, ALTER short_session_id DROP EXPRESSION;
     ALTER TABLE audit.runs DROP data;
     DROP FUNCTION audit.outcome_of, audit.count_runs, audit.rollups_of;

     ALTER TABLE audit.entries DROP actor, DROP family, ALTER position DROP IDENTITY;
     ALTER TABLE audit.entries ALTER position DROP NOT NULL;
     CREATE INDEX entries_actor_id_idx ON audit.entries ((coalesce(data->>'actor', data->>'confirmedBy', data->>'startedBy')), id);
     CREATE INDEX entries_family_id_idx ON audit.entries (('wakil.' || split_part(type, '.', 2) || '.*'), id)
       WHERE 'wakil.' || split_part(type, '.', 2) || '.*' <> 'wakil.run.*';

     -- Nearly all runs complete, and the primary keys find those.
     DROP INDEX audit.runs_status_id_idx, audit.entries_type_id_idx;
     CREATE INDEX ON audit.runs (status, id) WHERE status <> 'completed';
     CREATE INDEX ON audit.entries (type, id) WHERE type <> 'wakil.run.completed';
     ANALYZE audit.entries;`,
  ),
];
