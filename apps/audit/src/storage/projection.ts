/** The columns of `audit.runs`, besides its id. */
export const RUN_COLUMNS =
  'revision, agent_id, action_id, status, session_id, type, conversation_id, outcome, preview, short_session_id';

/** SQL: the same rule as `outcomeOfRun`. */
const OUTCOME = `CASE
  WHEN "outcomeUnknown" THEN 'unknown'
  WHEN accepted THEN 'accepted'
  WHEN status = 'completed' THEN 'completed'
  WHEN status IN ('waiting', 'running') THEN 'open'
  WHEN status = 'cancelled' OR "errorCode" IN ('expired', 'approval_expired') THEN 'abandoned'
  WHEN "refusedBy" IS NOT NULL AND unchecked IS NULL THEN 'refused'
  ELSE 'failed' END`;

/**
 * SQL: the entries of one subject, as `own`. OFFSET holds the planner to the index, also while its statistics are behind a log
 * that has grown fast.
 */
export const entriesOf = (subject: string): string =>
  `LATERAL (SELECT type, data FROM audit.entries WHERE subject = ${subject} OFFSET 0) own`;

/** SQL: the data of the entry that a row of `audit.runs` stands for. */
export const dataOf = (run: string): string => `
  SELECT data FROM ${entriesOf(`${run}.id::text`)}
  WHERE own.type LIKE 'wakil.run.%' AND (data->>'revision')::int = ${run}.revision LIMIT 1`;

/** The latest state of each run in these entries: its row of `audit.runs`, and what the figures count it by. */
export const latestStates = (entries: string): string => `
  SELECT DISTINCT ON (run.id) run.id, revision, "agentId" AS agent_id, "actionId" AS action_id, status,
    "sessionId" AS session_id, run.type, "conversationId" AS conversation_id, ${OUTCOME} AS outcome,
    "agentVersion" = 0 AS preview, right("sessionId"::text, 8) AS short_session_id,
    "errorCode", "refusedBy", unchecked, "startedAt", "durationMs", "previousStatus"
  FROM (${entries}) entry, json_to_record(data) AS run (
    id uuid, revision int, "agentId" text, "agentVersion" int, "actionId" text, type text, status text, "sessionId" uuid,
    "conversationId" text, "outcomeUnknown" boolean, accepted boolean, "errorCode" text, "refusedBy" text, unchecked boolean,
    "startedAt" timestamptz, "durationMs" float8, "previousStatus" text)
  WHERE entry.type LIKE 'wakil.run.%'
  ORDER BY run.id, revision DESC`;

/** Stores rows of `latestStates`. An older state of a run never replaces a newer one. */
export const project = (states: string): string => `
  INSERT INTO audit.runs AS known (id, ${RUN_COLUMNS}) SELECT id, ${RUN_COLUMNS} FROM ${states}
  ON CONFLICT (id) DO UPDATE SET (revision, status, outcome) = (excluded.revision, excluded.status, excluded.outcome)
  WHERE known.revision < excluded.revision`;
