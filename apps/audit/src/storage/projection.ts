/** The rows of `audit.runs` that these entries make: each run's latest state. */
export const latestStates = (entries: string): string => `
  SELECT DISTINCT ON (run.id) run.id::uuid, revision, "agentId", "actionId", status, "sessionId"::uuid, data
  FROM (${entries}) entry,
    json_to_record(data) AS run (id text, revision int, "agentId" text, "actionId" text, status text, "sessionId" text)
  WHERE type LIKE 'wakil.run.%'
  ORDER BY run.id, revision DESC`;

/** An older state of a run never replaces a newer one. */
export const project = (entries: string): string => `
  INSERT INTO audit.runs AS known (id, revision, agent_id, action_id, status, session_id, data) ${latestStates(entries)}
  ON CONFLICT (id) DO UPDATE SET (revision, status, data) = (excluded.revision, excluded.status, excluded.data)
  WHERE known.revision < excluded.revision`;
