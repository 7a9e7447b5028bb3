import { Column, Entity, Index, PrimaryColumn } from 'typeorm';

@Entity('idempotency')
export class IdempotencyRow {
  /** A hash of the caller and their Idempotency-Key. */
  @PrimaryColumn('text') name!: string;
  /** A hash of the request. */
  @Column('text') digest!: string;
  @Column('uuid', { name: 'run_id' }) runId!: string;
  @Index('idempotency_created_at_idx')
  @Column('timestamptz', { name: 'created_at' })
  createdAt!: Date;
}
