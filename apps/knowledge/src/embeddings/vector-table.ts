import type { Database, TableMaker } from '@wakil/database';
import { IsNull } from 'typeorm';
import { BATCH } from '../records/record-table';
import { ModelFailure, type Vector } from './model-client';
import { ModelRow } from './model.entity';
import { SketchTable } from './sketch-table';
import { packVector, unpackVector } from './vector-bytes';

export interface VectorRow {
  record: number;
  piece: number;
  passage: number;
  /** Of the piece's text. */
  hash: string;
  embedding: Vector;
}

const creation = (name: string, dimensions: number) => `
  CREATE TABLE ${name} (
    source integer NOT NULL, record bigint NOT NULL, piece integer NOT NULL, passage integer NOT NULL,
    hash text NOT NULL, embedding vector(${dimensions}) NOT NULL, PRIMARY KEY (record, piece)
  );
  CREATE INDEX ON ${name} (source, record);
  CREATE INDEX ON ${name} (hash)`;

export const makeVectorTable: TableMaker = async (table, query) => {
  const model = /^knowledge\.vectors_(\d+)$/.exec(table)?.[1];
  if (!model) return;
  const [row] = (await query(`SELECT dimensions FROM knowledge.models WHERE key = ${model}`)) as {
    dimensions: number;
  }[];
  if (row) await query(`CREATE EXTENSION IF NOT EXISTS vector; ${creation(table, row.dimensions)}`);
};

/** One model's vectors. Each model has a table of its own, so two can never meet in a query. */
export class VectorTable {
  readonly name: string;
  readonly sketches: SketchTable;
  private dimensions?: number;

  constructor(
    readonly db: Database,
    readonly model: number,
  ) {
    this.name = `knowledge.vectors_${model}`;
    this.sketches = new SketchTable(db, model);
  }

  /** The table is made with the model's first reply, which tells how long its vectors are. */
  async exists(): Promise<boolean> {
    this.dimensions ??=
      (await this.db.manager.findOneBy(ModelRow, { key: this.model }))?.dimensions ?? undefined;
    return this.dimensions !== undefined;
  }

  async create(dimensions: number): Promise<void> {
    if (await this.exists()) return;
    await this.db.manager.transaction(async (tx) => {
      const { affected } = await tx.update(
        ModelRow,
        { key: this.model, dimensions: IsNull() },
        { dimensions },
      );
      if (affected) await tx.query(creation(this.name, dimensions));
    });
    await this.exists();
  }

  async drop(): Promise<void> {
    await this.db.rows(
      `DELETE FROM knowledge.models WHERE key = ${this.model}; DROP TABLE IF EXISTS ${this.name}`,
    );
  }

  /** A vector of another length is another model's. */
  requireFit(vector: Vector): void {
    if (vector.length === this.dimensions) return;
    throw new ModelFailure(
      `its vectors have ${vector.length} dimensions and the stored ones ${this.dimensions ?? 0}; ` +
        'a new model needs a new name in WAKIL_EMBEDDINGS_MODEL',
    );
  }

  /** The vectors that are already stored for some texts, by their hashes. */
  async known(hashes: string[]): Promise<Map<string, Vector>> {
    if (!(await this.exists())) return new Map();
    const rows = await this.db.rows<{ hash: string; bytes: Buffer }>(
      `SELECT hash, vector_send(embedding) AS bytes FROM unnest($1::text[]) AS wanted (hash),
       LATERAL (SELECT embedding FROM ${this.name} AS stored WHERE stored.hash = wanted.hash LIMIT 1) AS found`,
      [hashes],
    );
    return new Map(rows.map(({ hash, bytes }) => [hash, unpackVector(bytes)]));
  }

  async add(source: number, rows: VectorRow[]): Promise<void> {
    const columns = ['record', 'piece', 'passage', 'hash'] as const;
    // A Buffer is sent in binary only as a parameter of its own.
    const vectors = rows.map((_, place) => `$${place + 6}::vector`).join();
    await this.db.rows(
      `INSERT INTO ${this.name}
       SELECT $1, * FROM unnest($2::bigint[], $3::int[], $4::int[], $5::text[], ARRAY[${vectors}]) ON CONFLICT DO NOTHING`,
      [
        source,
        ...columns.map((column) => rows.map((row) => row[column])),
        ...rows.map(({ embedding }) => packVector(embedding)),
      ],
    );
  }

  /** Deletes the vectors of records that have been swept away. */
  async prune(source: number, signal: AbortSignal): Promise<void> {
    if (!(await this.exists())) return;
    for (let after = 0; ;) {
      signal.throwIfAborted();
      const batch = await this.db.rows<{ key: number; isGone: boolean }>(
        `SELECT record::float8 AS key, (SELECT true FROM knowledge.records WHERE key = record) IS NULL AS "isGone"
         FROM ${this.name} WHERE source = $1 AND record > $2 ORDER BY record LIMIT ${BATCH.rows}`,
        [source, after],
      );
      if (!batch.length) return;
      after = batch.at(-1)?.key as number;
      const gone = batch.filter(({ isGone }) => isGone).map(({ key }) => key);
      if (!gone.length) continue;
      // The sketches first: it is by the vectors that a later try finds what is left to do.
      await this.sketches.remove(source, gone);
      await this.db.rows(`DELETE FROM ${this.name} WHERE record = ANY ($1::bigint[])`, [gone]);
    }
  }
}
