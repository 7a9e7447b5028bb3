import { idAt, timeOf } from '@wakil/contracts';
import { type FindOperator, LessThan, MoreThanOrEqual } from 'typeorm';

/** A period as bounds on the id, so that one index on (column, id) serves filter, period and order. */
export const boundsOf = ({ from, to }: { from?: string; to?: string }): FindOperator<string>[] => [
  ...(from ? [MoreThanOrEqual(idAt(timeOf('from', from)))] : []),
  ...(to ? [LessThan(idAt(timeOf('to', to)))] : []),
];
