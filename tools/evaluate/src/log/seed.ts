import type pg from 'pg';

export const DAYS = 30;
const SLICE = 50_000;

// Ten actions of five agents, in sessions of ten runs; one run in fifty fails. The rows are not signed.
const SEED = `
  WITH drawn AS (
    SELECT n, time, (lpad(to_hex((extract(epoch FROM time) * 1000)::bigint), 12, '0') || left(md5(n::text), 20))::uuid AS id,
      'agent' || n % 5 AS agent, 'action' || n / 5 % 2 AS action, md5((n / 10)::text)::uuid AS session,
      CASE WHEN random() < 0.02 THEN 'error' ELSE 'completed' END AS status
    FROM generate_series($1::int, $2::int) n,
      LATERAL (SELECT now() - interval '${DAYS} days' * (1 - (n - $3::float8) / $4::float8) AS time) drawn
  ), made AS (
    SELECT *, json_build_object('id', id, 'revision', 1, 'agentId', agent, 'agentVersion', 1, 'actionId', action,
      'actionName', action, 'type', 'http', 'status', status, 'sessionId', session, 'conversationId', session,
      'startedBy', 'visitor:' || session, 'startedAt', time, 'durationMs', round(exp(3 + 4 * random()))) AS data
    FROM drawn
  ), entries AS (
    INSERT INTO audit.entries (id, sequence, source, type, subject, time, data)
    SELECT id, n + 1000, '/wakil/action', 'wakil.run.' || status, id, time, data FROM made
  )
  INSERT INTO audit.runs (id, revision, agent_id, action_id, status, session_id, type, conversation_id, outcome, preview, short_session_id)
  SELECT id, 1, agent, action, status, session, 'http', session, replace(status, 'error', 'failed'), false, right(session::text, 8) FROM made`;

// Reading the figures takes as long whatever they count, so each rollup is given one run.
const ROLLUPS = `
  INSERT INTO audit.figures (step, time, agent_id, action_id, runs, errors, bands)
  SELECT step, time, 'agent' || n % 5, 'action' || n / 5, 1, 0, 1::bigint || array_fill(0::bigint, ARRAY[71])
  FROM generate_series(0, 9) n, (VALUES ('quarter', interval '15 minutes'), ('hour', '1 hour'), ('day', '24 hours')) AS steps (step, length),
    generate_series(date_bin(length, now() - interval '${DAYS} days', 'epoch'), now(), length) AS time
  WHERE step <> 'quarter' OR time > date_bin('1 hour', time, 'epoch')
  ON CONFLICT DO NOTHING`;

/** Adds the runs numbered from `first` up to `end`, spread evenly over the last DAYS days. */
export async function seed(db: pg.Client, first: number, end: number): Promise<void> {
  for (let n = first; n < end; n += SLICE)
    await db.query(SEED, [n, Math.min(n + SLICE, end) - 1, first, end - first]);
  await db.query(ROLLUPS);
  await db.query('VACUUM ANALYZE');
}
