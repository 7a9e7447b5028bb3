import { Column, Entity, ForeignKey, PrimaryColumn, PrimaryGeneratedColumn, Unique } from 'typeorm';

/** An embeddings model. Its vectors have a table of their own, which is made once their length is known. */
@Entity('models')
@Unique('models_name_prefix_key', ['name', 'prefix'])
export class ModelRow {
  @PrimaryGeneratedColumn() key!: number;
  @Column('text') name!: string;
  @Column('text') prefix!: string;
  @Column('integer', { nullable: true }) dimensions!: number | null;
  @Column('uuid', { name: 'lease_owner', nullable: true }) leaseOwner!: string | null;
  @Column('timestamptz', { name: 'lease_until', default: () => `(now() - '00:00:01')` }) leaseUntil!: Date;
}

/** How far one model has come in one source. */
@Entity('embedded')
export class ProgressRow {
  @ForeignKey(() => ModelRow, { name: 'embedded_model_fkey', onDelete: 'CASCADE' })
  @PrimaryColumn('integer')
  model!: number;
  @PrimaryColumn('integer') source!: number;
  @Column('bigint', { name: 'embedded_to', default: 0 }) embeddedTo!: string;
  @Column('integer', { default: 0 }) copy!: number;
  @Column('integer', { name: 'pruned_to', default: 0 }) prunedTo!: number;
  @Column('timestamptz', { name: 'tried_at', default: () => 'now()' }) triedAt!: Date;
}
