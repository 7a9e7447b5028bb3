import { migration } from '@wakil/database';

export const migrations = [
  migration(
    'Runs',
    '2027-01-01T01:00Z',
    `CREATE TABLE action.runs (
       id uuid PRIMARY KEY,
       revision int NOT NULL,
       session_id uuid,
       -- Set while the run waits or is being sent: when the wait, or the sender's lease, ends.
       due_at timestamptz,
       data text NOT NULL,
       -- Sealed: what the log may show, and what only this service may know.
       personal bytea NOT NULL,
       held bytea
     );
     ALTER TABLE action.runs ALTER personal SET STORAGE EXTERNAL;
     CREATE INDEX ON action.runs (due_at) WHERE due_at IS NOT NULL;
     CREATE INDEX ON action.runs (session_id) WHERE due_at IS NOT NULL;

     CREATE TABLE action.idempotency (name text PRIMARY KEY, digest text NOT NULL, run_id uuid NOT NULL, created_at timestamptz NOT NULL);
     CREATE INDEX ON action.idempotency (created_at);`,
  ),
  migration(
    'Erased',
    '2027-01-01T15:00Z',
    `CREATE TABLE action.erased (session_id uuid PRIMARY KEY, erased_at timestamptz NOT NULL);
     CREATE INDEX ON action.runs (session_id) WHERE session_id IS NOT NULL AND due_at IS NULL;`,
  ),
  migration(
    'Handoffs',
    '2027-01-01T16:30Z',
    `CREATE TABLE action.handoffs (name text PRIMARY KEY, run_id uuid NOT NULL, created_at timestamptz NOT NULL);
     CREATE INDEX ON action.handoffs (created_at);`,
  ),
  migration(
    'Stays',
    '2027-01-02T09:01Z',
    `DROP TABLE action.handoffs;
     -- An erasure reaches the stays from "first" up to "until".
     ALTER TABLE action.erased DROP CONSTRAINT erased_pkey, ADD first text NOT NULL DEFAULT '', ADD until text;
     -- The fingerprint of a write whose outcome is unknown.
     ALTER TABLE action.runs ADD unknown_write text;
     CREATE INDEX ON action.runs (unknown_write) WHERE unknown_write IS NOT NULL;`,
  ),
  migration(
    'ErasedKey',
    '2027-01-02T12:01Z',
    'ALTER TABLE action.erased ADD id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY;',
  ),
  migration(
    'Policies',
    '2027-01-02T17:01Z',
    `-- What an operator is needed for, and when the status action is next asked.
     ALTER TABLE action.runs ADD needs text, ADD ask_at timestamptz;
     UPDATE action.runs SET needs = 'settling'
     WHERE data LIKE '%"outcomeUnknown":true%' AND (data::json->>'agentVersion')::int > 0;
     CREATE INDEX ON action.runs (needs, id) WHERE needs IS NOT NULL;
     CREATE INDEX ON action.runs (ask_at) WHERE ask_at IS NOT NULL;

     CREATE TABLE action.shares (
       run_id uuid,
       key text,
       amount numeric NOT NULL,
       counted_at timestamptz NOT NULL,
       kept_until timestamptz NOT NULL,
       session_id uuid,
       stay text NOT NULL,
       PRIMARY KEY (run_id, key)
     );
     CREATE INDEX ON action.shares (key, counted_at);
     CREATE INDEX ON action.shares (kept_until);
     CREATE INDEX ON action.shares (session_id);
     CREATE TABLE action.digest_key (id uuid PRIMARY KEY, key bytea NOT NULL);`,
  ),
  migration(
    'OpenRunsByAgent',
    '2027-01-04T10:55Z',
    `ALTER TABLE action.runs ADD agent_id text, ADD agent_version int, ADD conversation_id text;
     UPDATE action.runs SET (agent_id, agent_version, conversation_id) =
       (data::json->>'agentId', (data::json->>'agentVersion')::int, data::json->>'conversationId')
     WHERE needs IS NOT NULL;
     CREATE INDEX ON action.runs (needs, agent_id, agent_version) WHERE needs IS NOT NULL;
     CREATE INDEX ON action.runs (conversation_id) WHERE conversation_id IS NOT NULL;`,
  ),
  migration(
    'Ceilings',
    '2027-01-04T14:05Z',
    `CREATE TABLE action.ceilings (
       key text, per_ms float8, amount numeric NOT NULL, summed_at timestamptz NOT NULL, PRIMARY KEY (key, per_ms));`,
  ),
];
