import { Injectable } from '@nestjs/common';
import type { SavedSource } from '@wakil/contracts';
import { Database } from '@wakil/database';
import { Indexes } from '../indexes/indexes';
import { type Pointer, POINTERS } from '../indexes/pointers';
import type { Part } from '../keywords/keyword-index';
import { firstFrom } from '../records/record-keys';
import { Models } from './models';

const UNFINISHED = `
  SELECT pointer.*, coalesce(embedded_to, 0)::float8 AS "embeddedTo"
  FROM (${POINTERS} AND id = $1) AS pointer LEFT JOIN knowledge.embedded AS done ON model = $2 AND source = key
  WHERE pointer.copy > coalesce(done.copy, 0)`;

function passagesAfter({ segment, live }: Part, key: number): number {
  const first = firstFrom(segment.records, firstFrom(segment.keys, key + 1));
  return live.subarray(first).reduce((count, one) => count + one, 0);
}

@Injectable()
export class PendingEmbeddings {
  constructor(
    private readonly db: Database,
    private readonly models: Models,
    private readonly indexes: Indexes,
  ) {}

  /** The source with its count of passages that have no vector yet. Not for use inside a transaction. */
  readonly counted = async (source: SavedSource): Promise<SavedSource> => {
    if (!this.models.table) return source;
    const values = [source.id, this.models.table.model];
    const [pointer] = await this.db.rows<Pointer & { embeddedTo: number }>(UNFINISHED, values);
    if (!pointer) return source;
    const index = await this.indexes.of(pointer);
    const pendingEmbeddings = index.reduce((sum, part) => sum + passagesAfter(part, pointer.embeddedTo), 0);
    return { ...source, pendingEmbeddings };
  };
}
