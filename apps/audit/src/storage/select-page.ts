import { faultAt, idAt, type PageQuery, Problem } from '@wakil/contracts';
import { because } from '@wakil/phrases';
import { And, type FindManyOptions, LessThan, MoreThanOrEqual, type Repository } from 'typeorm';

export function timeOf(path: string, text: string): number {
  const ms = Date.parse(text);
  // Date.parse takes February 30 for a day in March.
  const day = text.slice(0, 10);
  if (Number.isNaN(ms) || !new Date(day).toISOString().startsWith(day))
    throw Problem.of('invalid_request', [faultAt(path, because('audit.no_such_time'))]);
  return ms;
}

/** The conditions whose values are given. TypeORM refuses one that is undefined. */
export const withoutUndefined = (conditions: Record<string, unknown>): object =>
  Object.fromEntries(Object.entries(conditions).filter(([, value]) => value !== undefined));

/**
 * One page of rows, newest first, whose columns equal the given values. Times become bounds on the id, so that
 * one index on (column, id) serves filter, period and order.
 */
export async function selectPage<Row extends { id: string }>(
  repository: Repository<Row>,
  select: FindManyOptions<Row>['select'],
  { cursor, limit = 50, from, to }: PageQuery & { from?: string; to?: string },
  columns: Partial<Record<keyof Row, string>>,
): Promise<{ items: Row[]; next: string | null }> {
  const bounds = [
    ...(cursor ? [LessThan(cursor)] : []),
    ...(from ? [MoreThanOrEqual(idAt(timeOf('from', from)))] : []),
    ...(to ? [LessThan(idAt(timeOf('to', to)))] : []),
  ];
  const where = withoutUndefined({ ...columns, id: bounds.length ? And(...bounds) : undefined });
  const rows = await repository.find({
    select,
    where,
    order: { id: 'DESC' },
    take: limit + 1,
  } as FindManyOptions<Row>);
  const items = rows.slice(0, limit);
  return { items, next: rows.length > limit ? (items.at(-1) as Row).id : null };
}
