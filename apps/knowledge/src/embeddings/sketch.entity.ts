import { Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { ModelRow } from './model.entity';

/** The sketch of the vectors that one model made for a run of one source's records. */
@Entity('sketches')
export class SketchRow {
  @ForeignKey(() => ModelRow, { name: 'sketches_model_fkey', onDelete: 'CASCADE' })
  @PrimaryColumn('integer')
  model!: number;
  @PrimaryColumn('integer') source!: number;
  @PrimaryColumn('bigint', { name: 'last_record' }) lastRecord!: string;
  @Column('bigint', { name: 'first_record' }) firstRecord!: string;
  @Column('bytea') centre!: Buffer;
  @Column('bytea') records!: Buffer;
  @Column('bytea') steps!: Buffer;
  @Column('bytea') bits!: Buffer;
}
