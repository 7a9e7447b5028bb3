import type { Database } from '@wakil/database';
import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import type { Segment } from '../keywords/segment';
import { addPiece, emptySegment, piecesOfSegment } from './segment-pieces';

const [pack, unpack] = [promisify(gzip), promisify(gunzip)];
const PIECES_A_STATEMENT = 2;

/** The stored segments of one source, each under a name. */
export class SegmentTable {
  constructor(
    private readonly db: Database,
    private readonly source: number,
  ) {}

  /** The segments that have all their pieces. */
  list(): Promise<{ name: string; pieces: number }[]> {
    return this.db.rows(
      `SELECT segment AS name, count(*)::int AS pieces FROM knowledge.segment_pieces WHERE source = $1
       GROUP BY segment HAVING count(*) = max(piece) FILTER (WHERE is_last) + 1`,
      [this.source],
    );
  }

  /** A segment's first `count` pieces. Undefined if they are damaged, or another replica has just deleted them. */
  async read(name: string, count: number, signal: AbortSignal): Promise<Segment | undefined> {
    const segment = emptySegment();
    for (let from = 0; from < count; from += PIECES_A_STATEMENT) {
      signal.throwIfAborted();
      const to = Math.min(count, from + PIECES_A_STATEMENT);
      const rows = await this.db.rows<{ bytes: Buffer }>(
        `SELECT bytes FROM knowledge.segment_pieces
         WHERE source = $1 AND segment = $2 AND piece >= $3 AND piece < $4 ORDER BY piece`,
        [this.source, name, from, to],
      );
      const pieces = await Promise.all(rows.map(({ bytes }) => unpack(bytes, { chunkSize: 1 << 20 }))).catch(
        () => [],
      );
      if (pieces.length < to - from) return undefined;
      for (const piece of pieces) addPiece(segment, piece);
    }
    return segment;
  }

  async write(name: string, segment: Segment, signal: AbortSignal): Promise<void> {
    const pieces = piecesOfSegment(segment);
    for (let piece = 0, next = pieces.next(); !next.done; piece++) {
      signal.throwIfAborted();
      const bytes = await pack(next.value, { level: 3 });
      next = pieces.next();
      await this.db.rows(
        `INSERT INTO knowledge.segment_pieces SELECT key, $2, $3, $4, $5 FROM knowledge.sources WHERE key = $1
         ON CONFLICT (source, segment, piece) DO UPDATE SET bytes = $5`,
        [this.source, name, piece, Boolean(next.done), bytes],
      );
    }
  }

  async keepOnly(names: string[]): Promise<void> {
    await this.db.rows(
      'DELETE FROM knowledge.segment_pieces WHERE source = $1 AND segment <> ALL ($2::text[])',
      [this.source, names],
    );
  }
}
