import { Column, Entity, Index, PrimaryColumn } from 'typeorm';

/** What one run has added to one count or sum. */
@Entity('shares')
@Index('shares_key_counted_at_idx', ['key', 'countedAt'])
@Index('shares_kept_until_idx', ['keptUntil'])
@Index('shares_session_id_idx', ['sessionId'])
export class ShareRow {
  @PrimaryColumn('uuid', { name: 'run_id' }) runId!: string;
  /** A keyed digest of the agent, the action, the account and what is added up. */
  @PrimaryColumn('text') key!: string;
  @Column('numeric') amount!: string;
  /** When the run was sent. While it waits for an approval, the end of that wait. */
  @Column('timestamptz', { name: 'counted_at' }) countedAt!: Date;
  @Column('timestamptz', { name: 'kept_until' }) keptUntil!: Date;
  /** These two say whose it is, for an erasure. */
  @Column('uuid', { name: 'session_id', nullable: true }) sessionId!: string | null;
  @Column('text') stay!: string;
}
