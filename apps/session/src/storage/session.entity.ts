import { Column, Entity, Index, PrimaryColumn, Unique } from 'typeorm';

@Entity('sessions')
@Unique('sessions_token_hash_key', ['tokenHash'])
@Index('sessions_agent_id_id_idx', ['agentId', 'id'])
@Index('sessions_short_id_idx', { synchronize: false })
@Index('sessions_due_at_idx', ['dueAt'], { where: 'due_at IS NOT NULL' })
@Index('sessions_idle_since_idx', ['idleSince'], { where: 'idle_since IS NOT NULL' })
@Index('sessions_needs_visit_idx', ['id'], { where: 'needs_visit' })
export class SessionRow {
  @PrimaryColumn('uuid') id!: string;
  @Column('text', { name: 'agent_id' }) agentId!: string;
  @Column('int', { name: 'agent_since' }) agentSince!: number;
  @Column('boolean', { name: 'from_page', default: false }) isFromPage!: boolean;
  @Column('text', { name: 'token_hash' }) tokenHash!: string;
  @Column('timestamptz', { name: 'created_at' }) createdAt!: Date;
  @Column('timestamptz', { name: 'due_at', nullable: true }) dueAt!: Date | null;
  @Column('timestamptz', { name: 'idle_since', nullable: true }) idleSince!: Date | null;
  @Column('bytea') state!: Buffer;
  /** An earlier release wrote it, and its visitor's stay may not be among the visits yet. */
  @Column('boolean', { name: 'needs_visit', default: false }) needsVisit!: boolean;
}

/** A session's state is sealed for this and its id. */
export const STATE_OWNER = 'session:';
