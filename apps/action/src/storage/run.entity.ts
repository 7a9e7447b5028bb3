import type { Need } from '@wakil/contracts';
import { Column, Entity, Index, PrimaryColumn } from 'typeorm';

@Entity('runs')
@Index('runs_due_at_idx', ['dueAt'], { where: 'due_at IS NOT NULL' })
@Index('runs_session_id_idx', ['sessionId'], { where: 'due_at IS NOT NULL' })
@Index('runs_session_id_idx1', ['sessionId'], { where: 'session_id IS NOT NULL AND due_at IS NULL' })
@Index('runs_unknown_write_idx', ['unknownWrite'], { where: 'unknown_write IS NOT NULL' })
@Index('runs_needs_id_idx', ['needs', 'id'], { where: 'needs IS NOT NULL' })
@Index('runs_needs_agent_id_agent_version_idx', ['needs', 'agentId', 'agentVersion'], {
  where: 'needs IS NOT NULL',
})
@Index('runs_conversation_id_idx', ['conversationId'], { where: 'conversation_id IS NOT NULL' })
@Index('runs_ask_at_idx', ['askAt'], { where: 'ask_at IS NOT NULL' })
export class RunRow {
  @PrimaryColumn('uuid') id!: string;
  @Column('int') revision!: number;
  @Column('uuid', { name: 'session_id', nullable: true }) sessionId!: string | null;
  /** Set while the run waits or is being sent. */
  @Column('timestamptz', { name: 'due_at', nullable: true }) dueAt!: Date | null;
  @Column('text') data!: string;
  /** Sealed: what the log may show. */
  @Column('bytea') personal!: Buffer;
  /** Sealed: what only this service may know. */
  @Column('bytea', { name: 'held', nullable: true }) internal!: Buffer | null;
  /** The fingerprint of a write whose outcome is open. */
  @Column('text', { name: 'unknown_write', nullable: true }) unknownWrite!: string | null;
  @Column('text', { nullable: true }) needs!: Need | null;
  /** When its status action is next asked. */
  @Column('timestamptz', { name: 'ask_at', nullable: true }) askAt!: Date | null;
  /** These three are set only while it `needs` an operator, whose lists are narrowed by them. */
  @Column('text', { name: 'agent_id', nullable: true }) agentId!: string | null;
  @Column('int', { name: 'agent_version', nullable: true }) agentVersion!: number | null;
  @Column('text', { name: 'conversation_id', nullable: true }) conversationId!: string | null;
}

/** What the sealed `internal` column is bound to. */
export const internalOwner = (id: string): string => `held:${id}`;
