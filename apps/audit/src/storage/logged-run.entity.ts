import type { RunData, RunOutcome } from '@wakil/contracts';
import { Column, Entity, Index, PrimaryColumn, VirtualColumn } from 'typeorm';
import { dataOf } from './projection';

/** What each run's latest state is found by. It is derived from the entries. Ids are UUIDv7, so they sort by time. */
@Entity('runs')
@Index('runs_agent_id_id_idx', ['agentId', 'id'])
@Index('runs_action_id_id_idx', ['actionId', 'id'])
@Index('runs_status_id_idx', ['status', 'id'], { where: "status <> 'completed'" })
@Index('runs_type_id_idx', ['type', 'id'])
@Index('runs_outcome_id_idx', ['outcome', 'id'], { where: "outcome <> 'completed'" })
@Index('runs_preview_idx', ['id'], { where: 'preview' })
@Index('runs_short_session_id_id_idx', ['shortSessionId', 'id'], { where: 'short_session_id IS NOT NULL' })
@Index('runs_conversation_id_id_idx', ['conversationId', 'id'], { where: 'conversation_id IS NOT NULL' })
export class LoggedRunRow {
  @PrimaryColumn('uuid') id!: string;
  @Column('int') revision!: number;
  @Column('text', { name: 'agent_id' }) agentId!: string;
  @Column('text', { name: 'action_id' }) actionId!: string;
  @Column('text') status!: string;
  @Column('uuid', { name: 'session_id', nullable: true }) sessionId!: string | null;
  @Column('text', { nullable: true }) type!: string | null;
  @Column('text', { name: 'conversation_id', nullable: true }) conversationId!: string | null;
  @Column('text', { nullable: true }) outcome!: RunOutcome | null;
  @Column('boolean', { nullable: true }) preview!: boolean | null;
  @Column('text', { name: 'short_session_id', nullable: true }) shortSessionId!: string | null;
  /** From its entry, which verification would find missing. */
  @VirtualColumn('json', { query: dataOf }) data!: RunData | null;
}
