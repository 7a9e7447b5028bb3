import { faultAt, idAt, type PageQuery, Problem } from '@wakil/contracts';
import type { Database } from '@wakil/database';
import { because } from '@wakil/phrases';

export function timeOf(path: string, text: string): number {
  const ms = Date.parse(text);
  // Date.parse takes February 30 for a day in March.
  const day = text.slice(0, 10);
  if (Number.isNaN(ms) || !new Date(day).toISOString().startsWith(day))
    throw Problem.of('invalid_request', [faultAt(path, because('audit.no_such_time'))]);
  return ms;
}

/**
 * One page of rows, newest first, whose columns equal the given values. Times become bounds on the id, so that
 * one index on (column, id) serves filter, period and order.
 */
export async function selectPage<Row extends { id: string }>(
  db: Database,
  select: string,
  { cursor, limit = 50, from, to }: PageQuery & { from?: string; to?: string },
  columns: Record<string, string | undefined>,
): Promise<{ items: Row[]; next: string | null }> {
  const tests = [
    ...Object.entries(columns).map(([column, value]) => [`${column} =`, value]),
    ['id <', cursor],
    ['id >=', from && idAt(timeOf('from', from))],
    ['id <', to && idAt(timeOf('to', to))],
  ].filter(([, value]) => value !== undefined) as [string, string][];
  const where = tests.map(([test], index) => `AND ${test} $${index + 1}`).join(' ');
  const rows = await db.rows<Row>(
    `${select} WHERE true ${where} ORDER BY id DESC LIMIT ${limit + 1}`,
    tests.map(([, value]) => value),
  );
  const items = rows.slice(0, limit);
  return { items, next: rows.length > limit ? (items.at(-1) as Row).id : null };
}
