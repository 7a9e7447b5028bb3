import { prepared } from '@wakil/database';
import { COUNTED_BY, countRuns } from '../figures/count-runs';
import { dataOf, latestStates, project } from '../storage/projection';

/**
 * How each settled run was counted before, for the figures to take back. The statement still sees the tables as they were.
 * Where retention has removed that entry, `previousStatus` tells. A run whose earlier end has not been counted has neither.
 */
const UNDONE = `
  SELECT undone.* FROM (SELECT * FROM latest WHERE "previousStatus" IS NOT NULL OFFSET 0) settled, LATERAL (
    SELECT status, ${COUNTED_BY}, -1
    FROM (${latestStates(`SELECT 'wakil.run.*' AS type, (${dataOf('run')}) AS data FROM audit.runs run WHERE id = settled.id`)}) earlier
    UNION ALL
    SELECT "previousStatus", ${COUNTED_BY}, -1 FROM audit.chain
    WHERE NOT EXISTS (SELECT FROM audit.runs WHERE id = settled.id) AND trimmed > 0
      AND "startedAt" < coalesce((SELECT time FROM audit.entries WHERE sequence = trimmed + 1), now() - interval '1 day')
  ) undone`;

/**
 * Stores signed entries, moves the chain's end, and brings the list of runs and the figures up to date. The entries' data go
 * apart, a line each, so that nothing has to escape them.
 */
export const APPEND = prepared(`
  WITH added AS (
    INSERT INTO audit.entries (id, source, type, subject, time, data, personal, sequence, hash, personal_proof)
    SELECT id, source, type, subject, time, data::json, substring($5::bytea FROM start FOR length), sequence, hash, proof
    FROM ROWS FROM (
      json_to_recordset($1) AS (
        id uuid, source text, type text, subject text, time timestamptz, start int, length int, sequence bigint, hash text, proof text),
      string_to_table($2, E'\\n')
    ) AS event (id, source, type, subject, time, start, length, sequence, hash, proof, data)
    RETURNING type, data
  ), moved AS (UPDATE audit.chain SET sequence = $3, link = $4),
  states AS (${latestStates('SELECT * FROM added')}),
  projected AS (${project('states')} RETURNING id),
  latest AS (SELECT * FROM states WHERE (id IN (SELECT id FROM projected)) IS TRUE)
  ${countRuns(`SELECT status, ${COUNTED_BY}, 1 AS sign FROM latest UNION ALL ${UNDONE}`)}`);
