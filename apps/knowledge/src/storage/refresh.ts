import { durationMs } from '@wakil/contracts';
import { Cron } from 'croner';

/** When a source is next due. Null for a text that is no duration or cron expression, or that never comes. */
export function nextRefresh(refresh: string, after: Date): Date | null {
  const ms = durationMs(refresh.trim());
  if (ms) return new Date(after.getTime() + ms);
  // The library would take it for a date.
  if (refresh.includes(':')) return null;
  try {
    return new Cron(refresh, { utcOffset: 0 }).nextRun(after);
  } catch {
    return null;
  }
}
