import { Pace } from '@wakil/background';
import { type Collector, estimateAll, probeFor } from './estimate';
import type { Vector } from './model-client';
import type { Sketch } from './sketch';

/** The records with the highest estimates so far. It is cut down only now and then. */
class Best implements Collector {
  estimates = new Map<number, number>();
  floor = -Infinity;

  constructor(
    private readonly count: number,
    private readonly mayBeHit: (record: number) => boolean,
  ) {}

  offer(record: number, estimate: number): void {
    if (!this.mayBeHit(record) || estimate <= (this.estimates.get(record) ?? -Infinity)) return;
    if (this.estimates.set(record, estimate).size >= 2 * this.count) this.cut();
  }

  cut(): void {
    const kept = [...this.estimates].sort(([, one], [, other]) => other - one).slice(0, this.count);
    this.estimates = new Map(kept);
    this.floor = kept[this.count - 1]?.[1] ?? -Infinity;
  }
}

/** The `count` records that seem nearest to the query. Every vector is looked at, so a narrow filter loses none. */
export async function nearestRecords(
  sketches: Sketch[],
  vector: Vector,
  mayBeHit: (record: number) => boolean,
  count: number,
): Promise<number[]> {
  const [probe, best, pace] = [probeFor(vector), new Best(count, mayBeHit), new Pace()];
  for (const sketch of sketches) {
    estimateAll(sketch, probe, best);
    if (pace.due) await pace.rest();
  }
  best.cut();
  return [...best.estimates.keys()];
}
