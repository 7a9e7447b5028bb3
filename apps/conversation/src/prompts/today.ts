import { LRUCache } from 'lru-cache';

// Making a format takes longer than the rest of a prompt.
const formats = new LRUCache<string, Intl.DateTimeFormat>({
  max: 1000,
  memoMethod: (timeZone) =>
    new Intl.DateTimeFormat('en', {
      timeZone,
      weekday: 'long',
      year: 'numeric',
      month: '2-digit',
      day: '2-digit',
    }),
});

/** Like "Monday, 2027-01-04". The time of day is left out, or no two prompts would start alike. */
export function todayIn(timeZone: string, now = new Date()): string {
  const parts = formats.memo(timeZone).formatToParts(now);
  const part = (wanted: string) => parts.find(({ type }) => type === wanted)?.value ?? '';
  return `${part('weekday')}, ${part('year')}-${part('month')}-${part('day')}`;
}
