import { migration } from '@wakil/database';

export const migrations = [
  migration(
    'Config',
    '2027-01-01T01:00Z',
    `CREATE TABLE config.agents (
       id text PRIMARY KEY,
       name text NOT NULL,
       draft text NOT NULL,
       published_version int,
       first_version int,
       stopped_actions text[] NOT NULL DEFAULT '{}',
       updated_at timestamptz NOT NULL
     );

     -- Versions outlive their agent, since runs and the log refer to them.
     CREATE TABLE config.versions (
       agent_id text,
       version int,
       agent text NOT NULL,
       published_at timestamptz NOT NULL,
       published_by text NOT NULL,
       PRIMARY KEY (agent_id, version)
     );

     CREATE TABLE config.secrets (
       name text PRIMARY KEY,
       sealed text NOT NULL,
       hosts text[] NOT NULL,
       updated_at timestamptz NOT NULL
     );

     CREATE TABLE config.keys (
       id text PRIMARY KEY,
       hash text NOT NULL UNIQUE,
       name text NOT NULL,
       role text NOT NULL,
       grants text[] NOT NULL,
       created_at timestamptz NOT NULL
     );`,
  ),
  migration(
    'Staff',
    '2027-01-01T15:00Z',
    `ALTER TABLE config.keys ADD agents text[];

     -- A removed account keeps its row, so that the log can still name the person.
     CREATE TABLE config.accounts (
       id text PRIMARY KEY,
       email text NOT NULL,
       name text NOT NULL,
       role text NOT NULL,
       password_hash text,
       oidc_subject text,
       removed boolean NOT NULL,
       created_at timestamptz NOT NULL
     );
     CREATE UNIQUE INDEX ON config.accounts (email) WHERE NOT removed;

     CREATE TABLE config.sign_ins (
       id text PRIMARY KEY,
       hash text NOT NULL,
       account_id text NOT NULL REFERENCES config.accounts,
       expires_at timestamptz NOT NULL
     );

     CREATE TABLE config.attempts (name text PRIMARY KEY, count int NOT NULL, ends_at timestamptz NOT NULL);`,
  ),
  migration(
    'TypedCredentials',
    '2027-01-02T09:00Z',
    `-- Moving a credential to a secret takes the master key, so the service does it when it starts.
     ALTER TABLE config.agents ADD credentials_checked boolean NOT NULL DEFAULT false;
     ALTER TABLE config.versions ADD credentials_checked boolean NOT NULL DEFAULT false;`,
  ),
  migration(
    'AttemptRows',
    '2027-01-02T12:01Z',
    `-- A row for each attempt, in place of a count.
     ALTER TABLE config.attempts DROP CONSTRAINT attempts_pkey,
       ADD id uuid NOT NULL DEFAULT gen_random_uuid(), ADD failed boolean NOT NULL DEFAULT true;
     INSERT INTO config.attempts (name, count, ends_at) SELECT name, 1, ends_at FROM config.attempts, generate_series(2, count);
     DELETE FROM config.attempts WHERE count < 1;
     ALTER TABLE config.attempts DROP count, ALTER id DROP DEFAULT, ALTER failed DROP DEFAULT, ADD PRIMARY KEY (id, name);
     CREATE INDEX ON config.attempts (name);`,
  ),
  migration(
    'TeamsAndPublishRequests',
    '2027-01-04T01:10Z',
    `ALTER TABLE config.secrets ADD team text;
     ALTER TABLE config.keys ADD teams text[], ADD made_by text;
     ALTER TABLE config.accounts ADD teams text[];
     ALTER TABLE config.versions ADD approved_by text;
     CREATE TABLE config.agent_ids (id text PRIMARY KEY, team text, needs_approval boolean NOT NULL DEFAULT false);
     INSERT INTO config.agent_ids (id) SELECT id FROM config.agents UNION SELECT agent_id FROM config.versions;
     CREATE TABLE config.publish_requests (
       agent_id text PRIMARY KEY,
       id text NOT NULL,
       agent text NOT NULL,
       running text NOT NULL,
       rollback_to int,
       requested_by text NOT NULL,
       person text,
       requested_at timestamptz NOT NULL
     );`,
  ),
  migration(
    'RevokedKeys',
    '2027-01-04T04:10Z',
    `CREATE TABLE config.revoked_keys (id text PRIMARY KEY, name text NOT NULL, teams text[]);`,
  ),
];
