import { STEP_MS } from '@wakil/contracts';
import type { Database } from '@wakil/database';
import type { Counts } from './tally';

/** `place` counts the period's steps from 1. */
export type Rollup = Counts & { place: number; agentId: string; actionId: string };

const ROLLUPS = `
  SELECT width_bucket(time, $1::timestamptz[]) AS place, agent_id AS "agentId", action_id AS "actionId",
    runs::float8, errors::float8, abandoned::float8, refused::float8,
    to_json(bands) AS bands, step = 'quarter' AS "isQuarter"
  FROM audit.figures
  WHERE ($2::text[] IS NULL OR agent_id = ANY($2)) AND ($3::text IS NULL OR action_id = $3)
    AND (step = $4 AND time >= $5 AND time < $6 OR step = 'quarter' AND time = ANY($7))`;

/** The quarters from a bound to the end of the UTC hour that it cuts. */
function quartersAfter(bound: number): Date[] {
  const quarters = [];
  for (let ms = bound; ms % STEP_MS.hour; ms += STEP_MS.quarter) quarters.push(new Date(ms));
  return quarters;
}

const takenFromStepBefore = ({
  place,
  runs,
  errors,
  abandoned,
  refused,
  bands,
  ...names
}: Rollup): Rollup => ({
  ...names,
  place: place - 1,
  runs: -runs,
  errors: -errors,
  abandoned: -abandoned,
  refused: -refused,
  bands: bands.map((count) => -count),
});

/**
 * What adds up to each step. An hour counts in the step in which it begins, and its quarters that lie in the next step are
 * moved there. So an hour from before quarters were stored is still counted, once.
 */
export async function readRollups(
  db: Database,
  query: { agentIds?: string[]; actionId?: string },
  bounds: number[],
): Promise<Rollup[]> {
  const times = bounds.map((ms) => new Date(ms));
  const step = bounds.every((ms) => ms % STEP_MS.day === 0) ? 'day' : 'hour';
  const rows = await db.rows<Rollup & { isQuarter: boolean }>(ROLLUPS, [
    ...[times, query.agentIds, query.actionId],
    ...[step, times[0], times.at(-1), bounds.flatMap(quartersAfter)],
  ]);
  return rows
    .flatMap((row) => (row.isQuarter ? [row, takenFromStepBefore(row)] : row))
    .filter(({ place }) => place > 0 && place < bounds.length);
}
