import { setTimeout } from 'node:timers/promises';

const POLL_MS = 50;

/** Whether the condition comes true by the deadline, in epoch milliseconds. It is tried at least once. */
export async function holdsBy(deadline: number, condition: () => Promise<boolean>): Promise<boolean> {
  while (!(await condition())) {
    if (Date.now() >= deadline) return false;
    await setTimeout(POLL_MS);
  }
  return true;
}
