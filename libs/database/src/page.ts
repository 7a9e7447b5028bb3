import type { PageQuery } from '@wakil/contracts';
import {
  And,
  type EntityManager,
  type FindManyOptions,
  type FindOperator,
  type FindOptionsWhere,
  LessThan,
} from 'typeorm';

/** The conditions whose values are given. TypeORM refuses one that is undefined. */
export const withoutUndefined = (conditions: object): object =>
  Object.fromEntries(Object.entries(conditions).filter(([, value]) => value !== undefined));

interface Selection<Row> {
  /** Filters that are undefined are left out. */
  where?: FindOptionsWhere<Row>;
  select?: FindManyOptions<Row>['select'];
  /** Bounds on the id, beside the cursor's. */
  bounds?: FindOperator<string>[];
}

/** One page of rows whose ids sort by time, newest first. */
export async function pageOf<Row extends { id: string }>(
  manager: EntityManager,
  entity: new () => Row,
  { cursor, limit = 50 }: PageQuery,
  { where, select, bounds = [] }: Selection<Row>,
): Promise<{ items: Row[]; next: string | null }> {
  const onId = cursor ? [LessThan(cursor), ...bounds] : bounds;
  const filters = withoutUndefined({ ...where, id: onId.length ? And(...onId) : undefined });
  const options = { select, where: filters, order: { id: 'DESC' }, take: limit + 1 };
  const rows = await manager.find(entity, options as FindManyOptions<Row>);
  const items = rows.slice(0, limit);
  return { items, next: rows.length > limit ? (items.at(-1) as Row).id : null };
}
