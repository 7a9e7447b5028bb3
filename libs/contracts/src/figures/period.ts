// A period, cut into the hours or days of a time zone.
import { because } from '@wakil/phrases';
import { clockOf, TimeZone } from '../agents/time-zone';
import { faultAt, Problem } from '../problems/problem';
import { Choice, Instant, Text } from '../shapes/fields';
import { ID } from '../shapes/formats';
import { timeOf } from '../validation/time-of';

/** Every zone's hours and days begin on a quarter of an hour of UTC, so figures are stored no finer. */
export const STEP_MS = { quarter: 900_000, hour: 3_600_000, day: 86_400_000 };
const MAX_STEPS = 1000;
/** However the clocks are changed, no step is shorter. */
const SHORTEST_MS = { hour: STEP_MS.quarter, day: 22 * STEP_MS.hour };

export type PeriodStep = 'hour' | 'day';

export class PeriodQuery {
  @Text({ optional: true, format: ID }) agentId?: string;
  @Instant({ optional: true, description: 'A day before `to` unless given' }) from?: string;
  @Instant({ optional: true, description: 'Now unless given' }) to?: string;
  @Choice(['hour', 'day'], { optional: true, description: 'Hours for up to three days unless given' })
  step?: PeriodStep;
  @TimeZone({ optional: true, description: 'Whose hours and days the steps are. UTC unless given' })
  timeZone?: string;
}

export const floorTo = (ms: number, unit: number): number => Math.floor(ms / unit) * unit;

/** The whole steps that cover the period. `bounds` has the start of each, and then the end of the last. */
export function periodOf(query: PeriodQuery): { step: PeriodStep; bounds: number[] } {
  const to = query.to ? timeOf('to', query.to) : Date.now();
  const from = query.from ? timeOf('from', query.from) : to - STEP_MS.day;
  const { step = to - from > 3 * STEP_MS.day ? 'day' : 'hour', timeZone = 'UTC' } = query;
  const { quarter, hour, day } = STEP_MS;
  const clock = clockOf(timeZone);
  // An hour may come twice, and a day may have no midnight.
  const beginsAt = (ms: number) =>
    step === 'hour'
      ? floorTo(clock(ms), quarter) % hour === 0
      : floorTo(clock(ms), day) > clock(ms - quarter);

  let bound = floorTo(from, quarter);
  while (!beginsAt(bound)) bound -= quarter;
  const bounds = [bound];
  while (bound < to && bounds.length <= MAX_STEPS) {
    bound += SHORTEST_MS[step];
    while (!beginsAt(bound)) bound += quarter;
    bounds.push(bound);
  }
  if (from >= to || bound < to)
    throw Problem.of('invalid_request', [
      faultAt('from', because('audit.period_too_long', { limit: MAX_STEPS, step })),
    ]);
  return { step, bounds };
}
