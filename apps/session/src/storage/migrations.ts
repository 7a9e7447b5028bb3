import { migration } from '@wakil/database';

export const migrations = [
  migration(
    'Sessions',
    '2027-01-01T01:00Z',
    `CREATE TABLE session.sessions (
       id uuid PRIMARY KEY,
       agent_id text NOT NULL,
       token_hash text NOT NULL UNIQUE,
       created_at timestamptz NOT NULL,
       -- When a token must be refreshed or a login must end.
       due_at timestamptz,
       -- Sealed.
       state bytea NOT NULL
     );
     CREATE INDEX ON session.sessions (agent_id, id);
     CREATE INDEX ON session.sessions (due_at) WHERE due_at IS NOT NULL;

     -- One row for each name that an attempt counts against. It is deleted if the attempt does not fail.
     CREATE TABLE session.attempts (
       id uuid,
       name text,
       failed boolean NOT NULL,
       ends_at timestamptz NOT NULL,
       PRIMARY KEY (id, name)
     );
     CREATE INDEX ON session.attempts (name);`,
  ),
  migration(
    'Visits',
    '2027-01-01T15:00Z',
    `-- Who has logged in to a session. It outlasts the session, for an erasure to find. "name" is a sealed hash.
     CREATE TABLE session.visits (id uuid PRIMARY KEY, session_id uuid NOT NULL, agent_id text NOT NULL, name bytea NOT NULL);
     CREATE INDEX ON session.visits (agent_id, id);
     CREATE INDEX ON session.visits (session_id);`,
  ),
  migration(
    'Idle',
    '2027-01-01T16:00Z',
    `-- Set while nobody is logged in: the last day on which the session was used.
     ALTER TABLE session.sessions ADD idle_since timestamptz;
     CREATE INDEX ON session.sessions (idle_since) WHERE idle_since IS NOT NULL;`,
  ),
  migration(
    'Stays',
    '2027-01-02T09:01Z',
    `-- "agent_since" is the first version of the agent, which tells it from a deleted one that had its id.
     ALTER TABLE session.sessions ADD agent_since int, ADD from_page boolean NOT NULL DEFAULT false;
     UPDATE session.sessions SET agent_since = (value::json->>'since')::int,
       due_at = coalesce(due_at, CASE WHEN idle_since IS NULL THEN now() END)
     FROM session.replica WHERE kind = 'agent' AND key = agent_id;
     -- Where an id has had two agents, nothing here tells whose a session is.
     DELETE FROM session.sessions WHERE agent_since IS DISTINCT FROM 1;
     ALTER TABLE session.sessions ALTER agent_since SET NOT NULL;

     -- The visitor's stay, and the one after it. The rows that are there do not know theirs.
     ALTER TABLE session.visits ADD stay text, ADD until text;
     CREATE UNIQUE INDEX ON session.visits (session_id, stay);
     DROP INDEX session.visits_session_id_idx;`,
  ),
  migration(
    'AccountIndex',
    '2027-01-02T15:50Z',
    `-- Digests need the master key, so the service fills them in.
     CREATE TABLE session.digest_key (id uuid PRIMARY KEY, key bytea NOT NULL);
     ALTER TABLE session.visits ADD digest text;
     CREATE INDEX ON session.visits (digest, id);
     DROP INDEX session.visits_agent_id_id_idx;

     -- Whoever is in one of these sessions may have no visit, or one that does not know its stay.
     ALTER TABLE session.sessions ADD needs_visit boolean NOT NULL DEFAULT true;
     ALTER TABLE session.sessions ALTER needs_visit SET DEFAULT false;
     CREATE INDEX sessions_needs_visit_idx ON session.sessions (id) WHERE needs_visit;`,
  ),
  migration(
    'Grants',
    '2027-01-03T01:45Z',
    `CREATE TABLE session.grants (
       session_id uuid PRIMARY KEY REFERENCES session.sessions ON DELETE CASCADE,
       client_hash text NOT NULL,
       redirect_hash text NOT NULL,
       challenge text NOT NULL,
       code_hash text UNIQUE,
       family_hash text UNIQUE,
       refresh_hash text,
       access_hash text UNIQUE,
       access_ends_at timestamptz,
       ends_at timestamptz NOT NULL
     );
     CREATE INDEX ON session.grants (ends_at);`,
  ),
  migration(
    'RevokedAndShortIds',
    '2027-01-04T04:10Z',
    `CREATE TABLE session.revoked (id uuid PRIMARY KEY, agent_id text NOT NULL);
     CREATE INDEX ON session.revoked (agent_id, id);
     CREATE INDEX revoked_short_id_idx ON session.revoked (right(id::text, 8));
     CREATE INDEX sessions_short_id_idx ON session.sessions (right(id::text, 8));`,
  ),
];
