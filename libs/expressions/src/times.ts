import { clockOf } from '@wakil/contracts';
import { because } from '@wakil/phrases';
import { ExpressionError } from './expression-error';
import { isNumeric } from './numbers';

const ISO =
  /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d)(?:(:\d\d)(\.\d{1,9})?)? ?(?:(Z)|([+-](?:[01]\d|2[0-3])):?([0-5]\d)?)?)?$/;
/** As seconds it is in the year 5138, and as milliseconds in 1973. */
const LEAST_MILLISECONDS = 1e11;

const clocks = new Map<string, (ms: number) => number>();

function fromClock(shown: number, timeZone: string): number {
  const clock = clocks.get(timeZone) ?? clockOf(timeZone);
  clocks.set(timeZone, clock);
  // The first guess may lie on the other side of a change of the clocks.
  const guess = shown - (clock(shown) - shown);
  return shown - (clock(guess) - guess);
}

function fromText(text: string, timeZone: string): number {
  const [, day = '', time = '00:00', seconds = ':00', fraction = '', utc, hours, minutes = '00'] =
    ISO.exec(text) ?? [];
  const shown = Date.parse(`${day}T${time}${seconds}${fraction}Z`);
  // Date.parse takes 30 February for 1 March.
  if (new Date(shown).getUTCDate() !== Number(day.slice(-2))) return NaN;
  if (hours) return shown - (Number(hours) * 60 + Number(hours.charAt(0) + minutes)) * 60_000;
  return utc ? shown : fromClock(shown, timeZone);
}

/** Reads ISO 8601, where no offset means the zone's own time, or the seconds or milliseconds since 1970. */
export function timeOf(value: unknown, timeZone: string): Date {
  if (value instanceof Date) return value;
  const count = isNumeric(value) ? Number(value) : NaN;
  const time = new Date(
    typeof value === 'string' ? fromText(value, timeZone) : count * (count < LEAST_MILLISECONDS ? 1000 : 1),
  );
  if (Number.isNaN(time.getTime())) throw new ExpressionError(because('expression.not_time'));
  return time;
}
