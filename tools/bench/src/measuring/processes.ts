// From Linux's /proc.
import { readdirSync, readFileSync } from 'node:fs';

const TICK_MS = 10;

/** Empty for a process or thread that has just ended. */
function read(path: string): string {
  try {
    return readFileSync(`/proc/${path}`, 'utf8');
  } catch {
    return '';
  }
}

const statOf = (pid: number) => read(`${pid}/stat`).split(') ').at(-1)?.split(' ').map(Number) ?? [];

export function descendantsOf(root: number): number[] {
  const parents = readdirSync('/proc')
    .map(Number)
    .filter(Boolean)
    .map((pid) => [pid, statOf(pid)[1]] as const);
  const found = new Set([root]);
  for (const known of found) for (const [pid, parent] of parents) if (parent === known) found.add(pid);
  return [...found].slice(1);
}

/** With that of their children that have ended. */
export const cpuMsOf = (pids: number[]): number =>
  pids.flatMap((pid) => statOf(pid).slice(11, 15)).reduce((sum, ticks) => sum + ticks * TICK_MS, 0);

export const residentMbOf = (pids: number[]): number =>
  pids.reduce((sum, pid) => sum + Number(/VmRSS:\s*(\d+)/.exec(read(`${pid}/status`))?.[1] ?? 0) / 1024, 0);
