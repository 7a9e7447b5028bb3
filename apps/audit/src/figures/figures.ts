import { faultAt, type Figures, type FiguresQuery, Problem } from '@wakil/contracts';
import { type Database, withoutUndefined } from '@wakil/database';
import { because } from '@wakil/phrases';
import { And, LessThan, MoreThanOrEqual } from 'typeorm';
import { timeOf } from '../storage/period';
import { FigureRow } from './figure.entity';
import { tally } from './tally';

export const STEP_MS = { hour: 3_600_000, day: 86_400_000 };
const MAX_STEPS = 1000;

function groups<Key>(
  rows: FigureRow[],
  keyOf: (row: FigureRow) => Key,
): Map<Key, [FigureRow, ...FigureRow[]]> {
  const found = new Map<Key, [FigureRow, ...FigureRow[]]>();
  for (const row of rows) if (!found.get(keyOf(row))?.push(row)) found.set(keyOf(row), [row]);
  return found;
}

/** Reads only rollups, so its cost follows the period and the number of actions, not the number of runs. */
export async function readFigures(db: Database, query: FiguresQuery): Promise<Figures> {
  const to = query.to ? timeOf('to', query.to) : Date.now();
  const from = query.from ? timeOf('from', query.from) : to - STEP_MS.day;
  const { step = to - from > 3 * STEP_MS.day ? 'day' : 'hour' } = query;
  const ms = STEP_MS[step];
  const start = Math.floor(from / ms) * ms;
  const length = Math.ceil((to - start) / ms);
  if (from >= to || length > MAX_STEPS)
    throw Problem.of('invalid_request', [
      faultAt('from', because('audit.period_too_long', { limit: MAX_STEPS, step })),
    ]);
  const rows = await db.manager.findBy(FigureRow, {
    step,
    time: And(MoreThanOrEqual(new Date(start)), LessThan(new Date(to))),
    ...withoutUndefined({ agentId: query.agentId, actionId: query.actionId }),
  });
  const byTime = groups(rows, ({ time }) => time.getTime());
  const busiest = <Names>(namesOf: (row: FigureRow) => Names) =>
    [...groups(rows, (row) => JSON.stringify(namesOf(row))).values()]
      .map((group) => ({ ...namesOf(group[0]), ...tally(group) }))
      .sort((a, b) => b.runs - a.runs);
  return {
    step,
    total: tally(rows),
    series: Array.from({ length }, (_, n) => ({
      time: new Date(start + n * ms),
      ...tally(byTime.get(start + n * ms) ?? []),
    })),
    agents: busiest(({ agentId }) => ({ agentId })),
    actions: busiest(({ agentId, actionId }) => ({ agentId, actionId })),
  };
}
