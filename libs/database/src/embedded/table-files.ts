import type { PGlite } from '@electric-sql/pglite';
import fs from 'node:fs';
import { join } from 'node:path';
import { isDamage } from '../outage';
import { damageAt } from './database-folder';

interface TableFile {
  path: string;
  name: string;
  /** An index, or one of each service's tables of one row. */
  isNeverEmpty: boolean;
  /** The first column of its primary key, if that has ever held a row. */
  key: string | null;
}

const TABLE_FILES = `
  SELECT pg_relation_filepath(oid) AS path, oid::regclass::text AS name,
    relkind = 'i' OR relname IN ('replica_position', 'relay_lease') AS "isNeverEmpty",
    (SELECT pg_get_indexdef(indexrelid, 1, false) FROM pg_index
     WHERE indrelid = pg_class.oid AND indisprimary AND pg_relation_size(indexrelid) > 8192) AS key
  FROM pg_class WHERE relpersistence = 'p' AND pg_relation_filepath(oid) IS NOT NULL`;

/** An empty file is a table with no rows, unless the table's index still points into it. */
function hasLostRows(pglite: PGlite, { name, key }: TableFile): Promise<boolean> {
  return pglite
    .exec(
      `SET LOCAL enable_seqscan = off; SET LOCAL enable_sort = off; SELECT ctid FROM ${name} ORDER BY ${key ?? ''} LIMIT 1`,
    )
    .then(() => false, isDamage);
}

/** A table's missing file would otherwise show only when a request needs it, and an emptied one might never. */
export async function requireTableFiles(pglite: PGlite, folder: string): Promise<void> {
  for (const table of (await pglite.query<TableFile>(TABLE_FILES)).rows) {
    const path = join(folder, table.path);
    const found = fs.statSync(path, { throwIfNoEntry: false });
    if (!found) throw damageAt(path, 'missing');
    if (!found.size && (table.isNeverEmpty || (table.key && (await hasLostRows(pglite, table)))))
      throw damageAt(path, 'empty');
  }
}
