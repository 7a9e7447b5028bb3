import { migration } from '@wakil/database';

export const migrations = [
  migration(
    'Conversations',
    '2027-01-01T15:00Z',
    `CREATE TABLE conversation.conversations (
       id uuid PRIMARY KEY,
       -- A hash of whose it is and of the name that they gave it.
       thread text NOT NULL UNIQUE,
       agent_id text NOT NULL,
       agent_version int NOT NULL,
       session_id uuid,
       revision int NOT NULL DEFAULT 0,
       handed_off boolean NOT NULL DEFAULT false,
       started_at timestamptz NOT NULL DEFAULT now(),
       updated_at timestamptz NOT NULL DEFAULT now(),
       lease uuid,
       lease_until timestamptz,
       state bytea
     );
     CREATE INDEX ON conversation.conversations (agent_id, id);
     CREATE INDEX ON conversation.conversations (session_id);

     CREATE TABLE conversation.messages (
       id uuid PRIMARY KEY,
       conversation_id uuid NOT NULL REFERENCES conversation.conversations ON DELETE CASCADE,
       position int NOT NULL,
       message bytea NOT NULL,
       UNIQUE (conversation_id, position)
     );

     CREATE TABLE conversation.unanswered (
       id uuid PRIMARY KEY,
       conversation_id uuid NOT NULL REFERENCES conversation.conversations ON DELETE CASCADE,
       agent_id text NOT NULL,
       time timestamptz NOT NULL DEFAULT now(),
       question bytea NOT NULL
     );
     CREATE INDEX ON conversation.unanswered (agent_id, id);
     CREATE INDEX ON conversation.unanswered (conversation_id);

     CREATE TABLE conversation.usage (
       agent_id text,
       day text,
       input_tokens float8 NOT NULL,
       output_tokens float8 NOT NULL,
       PRIMARY KEY (agent_id, day)
     );`,
  ),
  migration(
    'Stays',
    '2027-01-02T09:01Z',
    `-- Whose it is among the session's visitors. The time at which a conversation began sorts with its stay.
     ALTER TABLE conversation.conversations ADD stay text COLLATE "C";
     UPDATE conversation.conversations SET stay = to_char(started_at AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"');
     ALTER TABLE conversation.conversations ALTER stay SET NOT NULL;`,
  ),
  migration(
    'Screening',
    '2027-01-02T09:40Z',
    `-- What was stored before has not been screened for secrets.
     ALTER TABLE conversation.conversations ADD screened boolean NOT NULL DEFAULT false, ADD secrets_until timestamptz;
     ALTER TABLE conversation.conversations ALTER screened SET DEFAULT true;
     ALTER TABLE conversation.messages ADD screened boolean NOT NULL DEFAULT false;
     ALTER TABLE conversation.messages ALTER screened SET DEFAULT true;
     CREATE INDEX ON conversation.conversations (secrets_until) WHERE secrets_until IS NOT NULL;`,
  ),
  migration(
    'Inbox',
    '2027-01-02T15:20Z',
    `ALTER TABLE conversation.conversations
       ADD inbox_since timestamptz, ADD operator text, ADD wait_until timestamptz, ADD announced_at timestamptz;
     -- Nobody could answer these. Their flows have gone on, as after a wait in which nobody came.
     UPDATE conversation.conversations SET inbox_since = updated_at WHERE handed_off;
     CREATE INDEX ON conversation.conversations (inbox_since) WHERE inbox_since IS NOT NULL;
     CREATE INDEX ON conversation.conversations (wait_until) WHERE wait_until IS NOT NULL;
     CREATE INDEX ON conversation.conversations (announced_at) WHERE announced_at IS NOT NULL;

     CREATE TABLE conversation.notes (
       id uuid PRIMARY KEY,
       conversation_id uuid NOT NULL REFERENCES conversation.conversations ON DELETE CASCADE,
       author text NOT NULL,
       time timestamptz NOT NULL,
       text bytea NOT NULL
     );
     CREATE INDEX ON conversation.notes (conversation_id);`,
  ),
  migration(
    'Ratings',
    '2027-01-02T15:30Z',
    `CREATE TABLE conversation.ratings (
       id uuid PRIMARY KEY,
       conversation_id uuid NOT NULL REFERENCES conversation.conversations ON DELETE CASCADE,
       message_id text NOT NULL,
       verdict text NOT NULL,
       time timestamptz NOT NULL,
       remark bytea,
       UNIQUE (conversation_id, message_id)
     );`,
  ),
  migration(
    'ClosedQuestions',
    '2027-01-02T15:45Z',
    'ALTER TABLE conversation.unanswered ADD closed boolean NOT NULL DEFAULT false',
  ),
  migration(
    'Figures',
    '2027-01-02T15:50Z',
    `-- Messages are sealed, so the service looks for the first one of each conversation that is already here.
     ALTER TABLE conversation.conversations ADD first_message int DEFAULT -1;
     ALTER TABLE conversation.conversations ALTER first_message DROP DEFAULT;
     CREATE INDEX conversations_unread_idx ON conversation.conversations (id) WHERE first_message < 0;
     CREATE INDEX conversations_handed_off_idx ON conversation.conversations (id) WHERE handed_off;
     CREATE INDEX ON conversation.ratings (time);

     CREATE TABLE conversation.model_usage (
       time timestamptz,
       agent_id text,
       model text,
       price text,
       input_tokens float8 NOT NULL,
       output_tokens float8 NOT NULL,
       PRIMARY KEY (time, agent_id, model, price)
     );
     CREATE INDEX model_usage_priced_idx ON conversation.model_usage (agent_id, model, time) WHERE price <> '';
     -- Of these only the UTC day is known. Its noon has the same date in nearly every zone.
     INSERT INTO conversation.model_usage
     SELECT least((day || 'T12:00Z')::timestamptz, date_bin('15 minutes', now(), 'epoch')), agent_id, '', '',
       sum(input_tokens), sum(output_tokens)
     FROM conversation.usage GROUP BY 1, 2;`,
  ),
  migration(
    'MovedRuns',
    '2027-01-02T17:02Z',
    `ALTER TABLE conversation.conversations ADD moved_runs int NOT NULL DEFAULT 0;
     CREATE INDEX conversations_moved_runs_idx ON conversation.conversations (id) WHERE moved_runs > 0;`,
  ),
  migration(
    'Chats',
    '2027-01-04T01:10Z',
    `ALTER TABLE conversation.conversations ADD chat_id uuid, ADD channel text;
     CREATE INDEX conversations_chat_id_idx ON conversation.conversations (chat_id) WHERE chat_id IS NOT NULL;
     CREATE TABLE conversation.digest_key (id uuid PRIMARY KEY, key bytea NOT NULL);

     CREATE TABLE conversation.chats (
       id uuid PRIMARY KEY,
       key text NOT NULL UNIQUE,
       agent_id text NOT NULL,
       agent_since int NOT NULL,
       type text NOT NULL,
       address bytea NOT NULL,
       origin text NOT NULL,
       session_id uuid,
       thread int NOT NULL DEFAULT 0,
       wrote_at timestamptz NOT NULL,
       closed_after timestamptz,
       due_at timestamptz,
       wakes int NOT NULL DEFAULT 0,
       lease uuid,
       lease_until timestamptz,
       updated_at timestamptz NOT NULL DEFAULT now()
     );
     CREATE INDEX chats_due_at_idx ON conversation.chats (due_at) WHERE due_at IS NOT NULL;
     CREATE INDEX ON conversation.chats (session_id);
     CREATE INDEX ON conversation.chats (updated_at);

     CREATE TABLE conversation.arrivals (
       id uuid PRIMARY KEY,
       key text NOT NULL UNIQUE,
       chat_id uuid NOT NULL,
       time timestamptz NOT NULL,
       place bigserial,
       content bytea,
       tries int NOT NULL DEFAULT 0,
       next_at timestamptz NOT NULL
     );
     CREATE INDEX ON conversation.arrivals (chat_id, time);
     CREATE INDEX arrivals_waiting_idx ON conversation.arrivals (chat_id, time, place) WHERE content IS NOT NULL;

     CREATE TABLE conversation.deliveries (
       id uuid PRIMARY KEY,
       key uuid NOT NULL UNIQUE,
       place bigserial,
       chat_id uuid NOT NULL REFERENCES conversation.chats ON DELETE CASCADE,
       agent_id text NOT NULL,
       conversation_id uuid REFERENCES conversation.conversations ON DELETE CASCADE,
       content bytea NOT NULL,
       is_template boolean NOT NULL,
       status text NOT NULL DEFAULT 'queued',
       tries int NOT NULL DEFAULT 0,
       next_at timestamptz NOT NULL DEFAULT now(),
       tried_at timestamptz,
       reply_token text,
       token_until timestamptz,
       reason jsonb,
       time timestamptz NOT NULL DEFAULT now()
     );
     CREATE INDEX ON conversation.deliveries (chat_id);
     CREATE INDEX ON conversation.deliveries (conversation_id);
     CREATE INDEX deliveries_open_idx ON conversation.deliveries (chat_id, place) WHERE status <> 'sent';`,
  ),
  migration(
    'ShortSessionIds',
    '2027-01-04T04:10Z',
    `CREATE INDEX conversations_short_session_id_idx ON conversation.conversations (right(session_id::text, 8));`,
  ),
];
