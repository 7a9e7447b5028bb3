import { STEP_MS } from '@wakil/contracts';

const browserZone = Intl.DateTimeFormat().resolvedOptions().timeZone;

/** The viewer's. A browser that does not know its place names no region, or this one. */
export const TIME_ZONE = browserZone.includes('/') && browserZone !== 'Etc/Unknown' ? browserZone : 'UTC';

/** The last 24 hours or so many days, the present one among them. The server goes back to the first one's start. */
export function periodQuery(days: number) {
  const from = new Date();
  if (days === 1) from.setTime(from.getTime() - 23 * STEP_MS.hour);
  else from.setDate(from.getDate() - days + 1);
  return { from: from.toISOString(), timeZone: TIME_ZONE };
}
