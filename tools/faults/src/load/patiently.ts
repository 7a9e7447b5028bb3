import { setTimeout as sleep } from 'node:timers/promises';

/** Tries until `attempt` stops throwing, and throws its last error after `ms`. */
export async function patiently<T>(ms: number, attempt: () => Promise<T>): Promise<T> {
  const deadline = performance.now() + ms;
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (performance.now() > deadline) throw error;
      await sleep(200);
    }
  }
}
