import type { Database, TableMaker } from '@wakil/database';
import { IsNull } from 'typeorm';
import { BATCH } from '../records/record-table';
import { ModelFailure, type Vector } from './model-client';
import { ModelRow } from './model.entity';

/** The most that pgvector indexes. A longer vector is found by its start, and scored whole. */
const INDEXED_DIMENSIONS = 2000;

export interface VectorRow {
  record: number;
  piece: number;
  passage: number;
  /** Of the piece's text. */
  hash: string;
  /** As pgvector writes it. */
  embedding: string;
}

const indexedPart = (vector: string, dimensions: number) =>
  dimensions > INDEXED_DIMENSIONS
    ? `subvector(${vector}, 1, ${INDEXED_DIMENSIONS})::vector(${INDEXED_DIMENSIONS})`
    : vector;

const creation = (name: string, dimensions: number) => `
  CREATE TABLE ${name} (
    source integer NOT NULL, record bigint NOT NULL, piece integer NOT NULL, passage integer NOT NULL,
    hash text NOT NULL, embedding vector(${dimensions}) NOT NULL, PRIMARY KEY (record, piece)
  );
  CREATE INDEX ON ${name} (source, record);
  CREATE INDEX ON ${name} (hash);
  CREATE INDEX ON ${name} USING hnsw ((${indexedPart('embedding', dimensions)}) vector_cosine_ops)`;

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
  private dimensions?: number;

  constructor(
    readonly db: Database,
    readonly model: number,
  ) {
    this.name = `knowledge.vectors_${model}`;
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

  /** The SQL for the part of a vector that the index holds. */
  indexed(vector: string): string {
    return indexedPart(vector, this.dimensions ?? 0);
  }

  /** A vector as pgvector reads it. One of another length is another model's. */
  literal(vector: Vector): string {
    if (vector.length === this.dimensions) return JSON.stringify(vector);
    throw new ModelFailure(
      `its vectors have ${vector.length} dimensions and the stored ones ${this.dimensions ?? 0}; ` +
        'a new model needs a new name in WAKIL_EMBEDDINGS_MODEL',
    );
  }

  /** The vectors that are already stored for some texts, by their hashes. */
  async known(hashes: string[]): Promise<Map<string, string>> {
    if (!(await this.exists())) return new Map();
    const rows = await this.db.rows<VectorRow>(
      `SELECT hash, embedding::text FROM unnest($1::text[]) AS wanted (hash),
       LATERAL (SELECT embedding FROM ${this.name} AS stored WHERE stored.hash = wanted.hash LIMIT 1) AS found`,
      [hashes],
    );
    return new Map(rows.map(({ hash, embedding }) => [hash, embedding]));
  }

  async add(source: number, rows: VectorRow[]): Promise<void> {
    const columns = ['record', 'piece', 'passage', 'hash', 'embedding'] as const;
    await this.db.rows(
      `INSERT INTO ${this.name}
       SELECT $1, * FROM unnest($2::bigint[], $3::int[], $4::int[], $5::text[], $6::vector[]) ON CONFLICT DO NOTHING`,
      [source, ...columns.map((column) => rows.map((row) => row[column]))],
    );
  }

  /** Deletes the vectors of records that have been swept away. */
  async prune(source: number, signal: AbortSignal): Promise<void> {
    if (!(await this.exists())) return;
    for (let after: number | null = 0; after !== null;) {
      signal.throwIfAborted();
      [{ after }] = (await this.db.rows(
        `WITH batch AS (
           SELECT record FROM ${this.name} WHERE source = $1 AND record > $2 ORDER BY record LIMIT ${BATCH.rows}
         ), pruned AS (
           DELETE FROM ${this.name} WHERE record = ANY (ARRAY(
             SELECT record FROM batch WHERE (SELECT true FROM knowledge.records WHERE key = batch.record) IS NULL))
         )
         SELECT max(record)::float8 AS after FROM batch`,
        [source, after],
      )) as [{ after: number | null }];
    }
  }
}
