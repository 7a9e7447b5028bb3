import type { Vector } from './model-client';
import { packVector } from './vector-bytes';
import type { VectorTable } from './vector-table';

/** A record's passage that is nearest to the query in meaning. */
export interface Likeness {
  passage: number;
  cosine: number;
}

/**
 * For each of the records that has vectors. A passage counts by its nearest piece, by all of them, and by its
 * first, which is its title or opening. So one about the query comes before one that touches on it.
 */
export async function likenessOf(
  table: VectorTable,
  query: Vector,
  records: number[],
): Promise<Map<number, Likeness>> {
  const rows = await table.db.rows<Likeness & { key: number }>(
    `SELECT DISTINCT ON (record) record::float8 AS key, passage,
       1 - 0.4 * min(distance) - 0.4 * avg(distance) - 0.2 * (array_agg(distance ORDER BY piece))[1] AS cosine
     FROM ${table.name}, LATERAL (SELECT embedding <=> $1::vector AS distance OFFSET 0) AS measured
     WHERE record = ANY ($2::bigint[]) GROUP BY record, passage ORDER BY record, cosine DESC`,
    [packVector(query), records],
  );
  return new Map(rows.map((row) => [row.key, row]));
}
