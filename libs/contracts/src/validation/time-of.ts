import { because } from '@wakil/phrases';
import { faultAt, Problem } from '../problems/problem';

/** An `Instant` field in epoch milliseconds. */
export function timeOf(path: string, text: string): number {
  const ms = Date.parse(text);
  // Date.parse takes February 30 for a day in March.
  const day = text.slice(0, 10);
  if (Number.isNaN(ms) || !new Date(day).toISOString().startsWith(day))
    throw Problem.of('invalid_request', [faultAt(path, because('audit.no_such_time'))]);
  return ms;
}
