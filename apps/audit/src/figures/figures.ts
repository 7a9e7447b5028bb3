import { type Figures, type FiguresQuery, periodOf } from '@wakil/contracts';
import type { Database } from '@wakil/database';
import { readRollups, type Rollup } from './rollups';
import { tally } from './tally';

function groups<Key>(rows: Rollup[], keyOf: (row: Rollup) => Key): Map<Key, [Rollup, ...Rollup[]]> {
  const found = new Map<Key, [Rollup, ...Rollup[]]>();
  for (const row of rows) if (!found.get(keyOf(row))?.push(row)) found.set(keyOf(row), [row]);
  return found;
}

/** Reads only rollups, so its cost follows the period and the number of actions, not the number of runs. */
export async function readFigures(
  db: Database,
  query: FiguresQuery,
  agentIds = query.agentId ? [query.agentId] : undefined,
): Promise<Figures> {
  const { step, bounds } = periodOf(query);
  const rows = await readRollups(db, { agentIds, actionId: query.actionId }, bounds);
  const byPlace = groups(rows, ({ place }) => place);
  const busiest = <Names>(namesOf: (row: Rollup) => Names) =>
    [...groups(rows, (row) => JSON.stringify(namesOf(row))).values()]
      .map((group) => ({ ...namesOf(group[0]), ...tally(group) }))
      .filter(({ runs }) => runs)
      .sort((a, b) => b.runs - a.runs);
  return {
    step,
    total: tally(rows),
    series: bounds.slice(0, -1).map((ms, n) => ({ time: new Date(ms), ...tally(byPlace.get(n + 1) ?? []) })),
    agents: busiest(({ agentId }) => ({ agentId })),
    actions: busiest(({ agentId, actionId }) => ({ agentId, actionId })),
  };
}
