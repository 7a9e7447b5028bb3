import { Injectable } from '@nestjs/common';
import type { RecordContent, SourceRecord } from '@wakil/contracts';
import { Database } from '@wakil/database';
import { parseJson } from '@wakil/json';
import { Any } from 'typeorm';
import { charsOf, type PackedRecord } from './record-ids';
import { placeOf, type RecordKeys, unpackKeys } from './record-keys';
import { CopyRow, RecordRow } from './record.entity';

/** One statement's share of bulk work. PGlite has one connection, and every request waits behind it. */
export const BATCH = { rows: 500, bytes: 256 * 1024 };

export interface StoredRow {
  key: number;
  sync: number;
  id: string;
  hash: string;
}

// An id is kept as JSON, like the content, since a text column refuses a NUL.
export const readId = (column: string): string => JSON.parse(column) as string;
export const readContent = (column: string) => parseJson(column, Infinity) as unknown as RecordContent;

@Injectable()
export class RecordTable {
  constructor(private readonly db: Database) {}

  /** Empty for a copy that is gone. */
  async keysOf(source: number, copy: number): Promise<RecordKeys> {
    const row = await this.db.manager.findOneBy(CopyRow, { source, sync: copy });
    return unpackKeys(row?.recordKeys ?? null);
  }

  /** Adds rows that no copy lists yet, and gives their keys. A sync that has been ended adds none. */
  async stage(source: number, sync: number, records: PackedRecord[]): Promise<number[]> {
    const rows = await this.db.rows<{ key: number }>(
      `WITH running AS (SELECT FROM knowledge.sources WHERE key = $1 AND last_sync = $2 AND running FOR SHARE)
       INSERT INTO knowledge.records (source, sync, id, hash, bytes, content)
       SELECT $1, $2, id, hash, octet_length(content), content
       FROM running, unnest($3::text[], $4::text[], $5::text[]) AS staged (id, hash, content)
       RETURNING key::float8`,
      [
        source,
        sync,
        records.map(({ id }) => JSON.stringify(id)),
        records.map(({ hash }) => hash),
        records.map(({ content }) => content),
      ],
    );
    return rows.map(({ key }) => key);
  }

  /** Every row of a source, listed in a copy or not, without its content. */
  async *scan(source: number): AsyncGenerator<StoredRow[]> {
    for (let after = 0; ;) {
      const rows = await this.db.rows<StoredRow>(
        `SELECT key::float8, sync, id, hash FROM knowledge.records AS stored
         WHERE source = $1 AND stored.key > $2 ORDER BY stored.key LIMIT ${BATCH.rows}`,
        [source, after],
      );
      const last = rows.at(-1);
      if (!last) return;
      yield rows;
      after = last.key;
    }
  }

  /** The rows of a copy, by their record's id. */
  async rowsOf(source: number, copy: number): Promise<Map<string, StoredRow>> {
    const keys = await this.keysOf(source, copy);
    const byId = new Map<string, StoredRow>();
    for await (const rows of this.scan(source))
      for (const row of rows) if (placeOf(keys, row.key) >= 0) byId.set(readId(row.id), row);
    return byId;
  }

  /** In the order of their keys. Rows that have been swept away are left out. */
  async *contents(keys: RecordKeys): AsyncGenerator<{ key: number; content: RecordContent }[]> {
    for (let from = 0; from < keys.length;) {
      const wanted = keys.subarray(from, from + BATCH.rows);
      const rows = await this.db.rows<{ key: number; content: string }>(
        `SELECT key::float8, content FROM (
           SELECT key, content, sum(bytes) OVER (ORDER BY key) - bytes AS before
           FROM knowledge.records WHERE key = ANY ($1::bigint[])
         ) AS wanted WHERE before < ${BATCH.bytes} ORDER BY wanted.key`,
        [Array.from(wanted)],
      );
      const last = rows.at(-1);
      from += last ? wanted.indexOf(last.key) + 1 : wanted.length;
      yield rows.map(({ key, content }) => ({ key, content: readContent(content) }));
    }
  }

  /** How long the titles and texts of a copy are. It reads the whole copy. */
  async charsIn(source: number, copy: number): Promise<number> {
    let chars = 0;
    for await (const records of this.contents(await this.keysOf(source, copy)))
      for (const { content } of records) chars += charsOf(content);
    return chars;
  }

  /** A few records, whole. */
  async read(keys: RecordKeys): Promise<SourceRecord[]> {
    const rows = await this.db.manager.find(RecordRow, {
      where: { key: Any(Array.from(keys, String)) },
      order: { key: 'ASC' },
    });
    return rows.map(({ id, content }) => ({ id: readId(id), ...readContent(content) }));
  }

  async delete(keys: number[]): Promise<void> {
    if (keys.length)
      await this.db.rows('DELETE FROM knowledge.records WHERE key = ANY ($1::bigint[])', [keys]);
  }
}
