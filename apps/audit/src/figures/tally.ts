import type { RunFigures } from '@wakil/contracts';

export interface Counts {
  runs: number;
  errors: number;
  abandoned: number;
  refused: number;
  /** Band n counts the durations nearest to 2^(n/4) ms. */
  bands: number[];
}

/** Adds up rollups. */
export function tally(rows: Counts[]): RunFigures {
  let [runs, errors, abandoned, refused] = [0, 0, 0, 0];
  const bands: number[] = [];
  for (const row of rows) {
    runs += row.runs;
    errors += row.errors;
    abandoned += row.abandoned;
    refused += row.refused;
    row.bands.forEach((count, band) => (bands[band] = (bands[band] ?? 0) + count));
  }
  const timed = bands.reduce((sum, count) => sum + count, 0);
  function percentile(percent: number): number | undefined {
    let seen = 0;
    const band = bands.findIndex((count) => (seen += count) * 100 >= timed * percent);
    return timed ? Math.round(2 ** (band / 4)) : undefined;
  }
  return {
    runs,
    errors,
    abandoned,
    refused,
    errorRate: runs && errors / runs,
    p50Ms: percentile(50),
    p95Ms: percentile(95),
    p99Ms: percentile(99),
  };
}
