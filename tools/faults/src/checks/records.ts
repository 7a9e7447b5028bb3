// Ways to read the evidence that several checks share.
import type { Evidence, Logged } from '../load/evidence';

/** Gives what is wrong, and nothing if the promise was kept. */
export type Check = (evidence: Evidence) => string[];

export function groupBy<T>(items: T[], keyOf: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return groups;
}

/** Each run's last revision, by its id. */
export const latest = <Run extends Pick<Logged, 'id' | 'revision'>>(runs: Run[]): Map<string, Run> =>
  new Map([...runs].sort((a, b) => a.revision - b.revision).map((run) => [run.id, run]));

export const isOpen = ({ status }: Pick<Logged, 'status'>): boolean =>
  status === 'waiting' || status === 'running';
