import { Column, Entity, ForeignKey, Index, PrimaryColumn, PrimaryGeneratedColumn } from 'typeorm';

/** A record's row never changes. */
@Entity('records')
@Index('records_source_key_idx', ['source', 'key'])
export class RecordRow {
  @PrimaryGeneratedColumn({ type: 'bigint' }) key!: string;
  @Column('integer') source!: number;
  /** The sync that first saw the record as it is here. */
  @Column('integer') sync!: number;
  @Column('text') id!: string;
  @Column('text') hash!: string;
  @Column('integer') bytes!: number;
  @Column('text') content!: string;
}

/** The records that one sync found. */
@Entity('copies')
export class CopyRow {
  @ForeignKey('sources', { name: 'copies_source_fkey', onDelete: 'CASCADE' })
  @PrimaryColumn('integer')
  source!: number;
  @PrimaryColumn('integer') sync!: number;
  @Column('bytea', { name: 'record_keys' }) recordKeys!: Buffer;
}
