import { Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';

/** A piece of a keyword index's segment. It only spares work after a start, and can be made again from the records. */
@Entity('segment_pieces')
export class SegmentPieceRow {
  @ForeignKey('sources', { name: 'segment_pieces_source_fkey', onDelete: 'CASCADE' })
  @PrimaryColumn('integer')
  source!: number;
  /** A hash of how the records were read, a dot, and a hash of their keys. */
  @PrimaryColumn('text') segment!: string;
  @PrimaryColumn('integer') piece!: number;
  @Column('boolean', { name: 'is_last' }) isLast!: boolean;
  @Column('bytea') bytes!: Buffer;
}
