import type { RunData } from '@wakil/contracts';
import { Counter, Histogram } from 'prom-client';

const runs = new Counter({
  name: 'wakil_runs_total',
  help: 'Runs that ended',
  labelNames: ['type', 'status'],
});
const unknown = new Counter({
  name: 'wakil_unknown_outcomes_total',
  help: 'Writes that may or may not have taken effect',
});
const durations = new Histogram({
  name: 'wakil_run_duration_seconds',
  help: "The time of a run's call",
  labelNames: ['type'],
});

/** Call it once a change to the run is on record. */
export function countRun({
  type,
  status,
  durationMs,
  outcomeUnknown,
  agentVersion,
  previousStatus,
}: RunData): void {
  if (status === 'running' || status === 'waiting' || !agentVersion || previousStatus) return;
  runs.inc({ type, status });
  if (outcomeUnknown) unknown.inc();
  if (status !== 'cancelled') durations.observe({ type }, durationMs / 1000);
}
