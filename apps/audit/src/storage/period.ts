import { faultAt, idAt, Problem } from '@wakil/contracts';
import { because } from '@wakil/phrases';
import { type FindOperator, LessThan, MoreThanOrEqual } from 'typeorm';

export function timeOf(path: string, text: string): number {
  const ms = Date.parse(text);
  // Date.parse takes February 30 for a day in March.
  const day = text.slice(0, 10);
  if (Number.isNaN(ms) || !new Date(day).toISOString().startsWith(day))
    throw Problem.of('invalid_request', [faultAt(path, because('audit.no_such_time'))]);
  return ms;
}

/** A period as bounds on the id, so that one index on (column, id) serves filter, period and order. */
export const boundsOf = ({ from, to }: { from?: string; to?: string }): FindOperator<string>[] => [
  ...(from ? [MoreThanOrEqual(idAt(timeOf('from', from)))] : []),
  ...(to ? [LessThan(idAt(timeOf('to', to)))] : []),
];
