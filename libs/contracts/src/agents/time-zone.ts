import { because, type Language } from '@wakil/phrases';
import { Field, Satisfies } from '../shapes/fields';

const USUAL_ZONES: Partial<Record<Language, string>> = { id: 'Asia/Jakarta', ja: 'Asia/Tokyo' };

export const timeZoneOf = ({
  timeZone,
  language = 'en',
}: {
  timeZone?: string;
  language?: Language;
}): string => timeZone ?? USUAL_ZONES[language] ?? 'UTC';

/** Gives what the zone's clocks show at a time, as if it were UTC. */
export function clockOf(timeZone: string): (ms: number) => number {
  const format = new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'longOffset' });
  return (ms) => {
    const [, sign, hours = 0, minutes = 0] = /GMT([+-])(\d+):(\d+)/.exec(format.format(ms)) ?? [];
    return ms + (sign === '-' ? -1 : 1) * (Number(hours) * 60 + Number(minutes)) * 60_000;
  };
}

/** Offsets are left out, since only some versions of Node take them, and so are abbreviations, which are ambiguous. */
function isTimeZone(name: unknown): boolean {
  if (typeof name !== 'string' || !/^(UTC|[A-Z]+\/.{1,60})$/i.test(name)) return false;
  try {
    new Intl.DateTimeFormat('en', { timeZone: name });
    return true;
  } catch {
    return false;
  }
}

export const TimeZone = (options: { optional: boolean; description: string }) =>
  Field(
    { type: 'string' },
    (refuse) => [Satisfies('isTimeZone', isTimeZone, refuse(because('format.time_zone')))],
    options,
  );
