/** What a run's state is counted by. `latestStates` gives these. */
export const COUNTED_BY =
  'agent_id, action_id, preview, "errorCode", "refusedBy", unchecked, "startedAt", "durationMs"';

/**
 * SQL that adds runs that have ended to the figures. `states` has a `status`, the columns in `COUNTED_BY`, and a `sign`, which
 * is -1 to take a count back. Runs that are alike are added up first, so the work for each is small.
 *
 * A zone such as India's cuts UTC's hours in two. That takes the last three quarters of each hour, and never the first.
 */
export const countRuns = (states: string): string => `
  INSERT INTO audit.figures AS known (step, time, agent_id, action_id, runs, errors, abandoned, refused, bands)
  SELECT step, time, agent_id, action_id, runs, errors, abandoned, refused,
    ARRAY(SELECT coalesce(sum(count), 0)::bigint FROM generate_series(0, 71) band
      LEFT JOIN unnest(bands, counts) AS timed (band, count) USING (band) GROUP BY band ORDER BY band)
  FROM (
    SELECT step, time, agent_id, action_id, sum(count) AS runs, sum(count * (kind = 'error')::int) AS errors,
      sum(count * (kind = 'abandoned')::int) AS abandoned, sum(count * (kind = 'refused')::int) AS refused,
      array_agg(band) AS bands, array_agg(count) AS counts
    FROM (
      SELECT agent_id, action_id, date_bin('15 minutes', "startedAt", 'epoch') AS quarter, sum(sign) AS count,
        CASE
          WHEN status = 'cancelled' OR "errorCode" IN ('expired', 'approval_expired') THEN 'abandoned'
          WHEN "refusedBy" IS NOT NULL AND unchecked IS NULL THEN 'refused'
          WHEN status IN ('error', 'timeout') THEN 'error'
          ELSE 'completed' END AS kind,
        CASE WHEN "durationMs" > 0 OR status = 'completed'
          THEN least(71, round(4 * ln(greatest("durationMs", 1)) / ln(2)))::int END AS band
      FROM (${states}) state WHERE status NOT IN ('waiting', 'running') AND NOT preview
      GROUP BY agent_id, action_id, quarter, kind, band
    ) alike,
      (VALUES ('quarter', interval '15 minutes'), ('hour', '1 hour'), ('day', '24 hours')) AS steps (step, length),
      date_bin(length, quarter, 'epoch') AS time
    WHERE step <> 'quarter' OR time > date_bin('1 hour', time, 'epoch')
    GROUP BY step, time, agent_id, action_id
  ) counted
  ON CONFLICT (step, time, agent_id, action_id) DO UPDATE
  SET runs = known.runs + excluded.runs, errors = known.errors + excluded.errors,
    abandoned = known.abandoned + excluded.abandoned, refused = known.refused + excluded.refused,
    bands = ARRAY(SELECT a + b FROM unnest(known.bands, excluded.bands) AS pair (a, b))`;
