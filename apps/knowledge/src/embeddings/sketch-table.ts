import type { Database } from '@wakil/database';
import { aligned, bytesOf } from '../storage/typed-bytes';
import { type Sketch, withoutRecords } from './sketch';
import { SketchRow } from './sketch.entity';

const ROWS_A_STATEMENT = 50;
const COLUMNS = 'last_record::float8 AS last, centre, records, steps, bits';

type Row = Record<keyof Sketch, Buffer> & { last: number };

export interface StoredSketch extends Sketch {
  /** The key of the last record that it was made for, which orders a source's sketches. */
  last: number;
}

const readRow = ({ last, centre, records, steps, bits }: Row): StoredSketch => ({
  last,
  centre: new Float32Array(aligned(centre)),
  records: new Float64Array(aligned(records)),
  steps: new Float32Array(aligned(steps)),
  bits: new Uint32Array(aligned(bits)),
});

/** One model's sketches. */
export class SketchTable {
  constructor(
    private readonly db: Database,
    private readonly model: number,
  ) {}

  async add(source: number, { centre, records, steps, bits }: Sketch): Promise<void> {
    await this.db.rows(
      'INSERT INTO knowledge.sketches VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT DO NOTHING',
      [this.model, source, records.at(-1), records[0], ...[centre, records, steps, bits].map(bytesOf)],
    );
  }

  /** Those of a source that end after a record, in order. */
  async after(source: number, record: number): Promise<StoredSketch[]> {
    const sketches: StoredSketch[] = [];
    for (;;) {
      const rows = await this.db.rows<Row>(
        `SELECT ${COLUMNS} FROM knowledge.sketches WHERE model = $1 AND source = $2 AND last_record > $3
         ORDER BY last_record LIMIT ${ROWS_A_STATEMENT}`,
        [this.model, source, sketches.at(-1)?.last ?? record],
      );
      sketches.push(...rows.map(readRow));
      if (rows.length < ROWS_A_STATEMENT) return sketches;
    }
  }

  /** Takes records out of their sketches. Their keys rise. */
  async remove(source: number, keys: number[]): Promise<void> {
    const rows = await this.db.rows<Row>(
      `SELECT ${COLUMNS} FROM knowledge.sketches
       WHERE model = $1 AND source = $2 AND last_record >= $3 AND first_record <= $4`,
      [this.model, source, keys[0], keys.at(-1)],
    );
    for (const sketch of rows.map(readRow)) {
      const { records, steps, bits } = withoutRecords(sketch, new Set(keys));
      const where = { model: this.model, source, lastRecord: String(sketch.last) };
      if (!records.length) await this.db.manager.delete(SketchRow, where);
      else if (records.length < sketch.records.length)
        await this.db.manager.update(SketchRow, where, {
          records: bytesOf(records),
          steps: bytesOf(steps),
          bits: bytesOf(bits),
        });
    }
  }
}
