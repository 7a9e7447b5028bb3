import { floorTo, type RunData, STEP_MS } from '@wakil/contracts';
import type { EntityManager } from 'typeorm';
import type { StoredEntry } from '../chain/chain';

/** An event reaches the log within three days, and a rollup spans one. */
const OVERLAP_MS = 4 * STEP_MS.day;

const ROLLUPS = `
  SELECT step, time, agent_id AS "agentId", action_id AS "actionId", runs::float8, errors::float8, abandoned::float8, refused::float8,
    (SELECT coalesce(sum(count * place), 0)::float8 FROM unnest(bands) WITH ORDINALITY AS band (count, place)) AS weight
  FROM audit.figures`;

interface Sums {
  runs: number;
  errors: number;
  abandoned: number;
  refused: number;
  /** Each timed run adds the place of its band. */
  weight: number;
}

type Row = Sums & { step: string; time: Date; agentId: string; actionId: string };

const nameOf = ({ step, time, agentId, actionId }: Omit<Row, keyof Sums>) =>
  `${agentId}/${actionId} for the ${step} from ${time.toJSON()}`;

function figureOf({ status, errorCode, refusedBy, unchecked }: RunData): keyof Sums | undefined {
  if (status === 'cancelled' || errorCode === 'expired' || errorCode === 'approval_expired')
    return 'abandoned';
  if (refusedBy && !unchecked) return 'refused';
  return status === 'error' || status === 'timeout' ? 'errors' : undefined;
}

/** Counts the figures again from the entries, by the rules of `countRuns`, and apart from it. */
export class Recount {
  private readonly counted = new Map<string, Sums>();
  /** How each run that can end twice was counted, by its id. */
  private readonly settleable = new Map<string, RunData>();
  /** Rollups outlast their entries, so one from before this can only be held to be no lower. */
  private wholeFrom = -Infinity;

  /** Retention has removed entries that were not counted here. */
  skip(): void {
    this.wholeFrom = Infinity;
    // Those entries may have settled them.
    for (const run of this.settleable.values()) this.count(run, -1);
    this.settleable.clear();
  }

  add({ type, time: loggedAt, data }: StoredEntry): void {
    if (this.wholeFrom === Infinity) this.wholeFrom = loggedAt.getTime() + OVERLAP_MS;
    if (!type.startsWith('wakil.run.')) return;
    const run = { ...JSON.parse(data) } as RunData;
    if (run.status === 'waiting' || run.status === 'running' || !run.agentVersion) return;
    const earlier = this.settleable.get(run.id);
    if (earlier && earlier.revision >= run.revision) return;
    if (earlier) this.count(earlier, -1);
    if (run.outcomeUnknown || run.accepted || run.previousStatus) this.settleable.set(run.id, run);
    this.count(run, 1);
  }

  private count(run: RunData, sign: 1 | -1): void {
    const { status, agentId, actionId, startedAt, durationMs } = run;
    const isTimed = durationMs > 0 || status === 'completed';
    const place = isTimed ? 1 + Math.min(71, Math.round(4 * Math.log2(durationMs > 1 ? durationMs : 1))) : 0;
    const figure = figureOf(run);
    for (const [step, ms] of Object.entries(STEP_MS)) {
      const start = floorTo(Date.parse(startedAt), ms);
      if (step === 'quarter' && start % STEP_MS.hour === 0) continue;
      const name = nameOf({ step, time: new Date(start), agentId, actionId });
      const sums = this.counted.get(name) ?? { runs: 0, errors: 0, abandoned: 0, refused: 0, weight: 0 };
      sums.runs += sign;
      if (figure) sums[figure] += sign;
      sums.weight += sign * place;
      this.counted.set(name, sums);
    }
  }

  /** Names the rollups that differ. No entry may be added between the last one counted and this. */
  async misstated(tx: EntityManager): Promise<string[]> {
    const unseen = new Set(this.counted.keys());
    const differing = (await tx.query<Row[]>(ROLLUPS)).filter((row) => {
      unseen.delete(nameOf(row));
      const counted = this.counted.get(nameOf(row));
      return (['runs', 'errors', 'abandoned', 'refused', 'weight'] as const).some((sum) => {
        const due = counted?.[sum] ?? 0;
        return row.time.getTime() >= this.wholeFrom ? row[sum] !== due : row[sum] < due;
      });
    });
    return [...differing.map(nameOf), ...unseen];
  }
}
