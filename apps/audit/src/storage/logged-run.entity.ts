import type { RunData, RunOutcome } from '@wakil/contracts';
import { Column, Entity, Index, PrimaryColumn } from 'typeorm';
import { derived } from './columns';

/** Each run's latest state, derived from the entries. Ids are UUIDv7, so they sort by time. */
@Entity('runs')
@Index('runs_agent_id_id_idx', ['agentId', 'id'])
@Index('runs_action_id_id_idx', ['actionId', 'id'])
@Index('runs_status_id_idx', ['status', 'id'])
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
  @Column('json') data!: RunData;
  @Column('text', derived('type', `(data ->> 'type'::text)`)) type!: string | null;
  @Column('text', derived('conversation_id', `(data ->> 'conversationId'::text)`)) conversationId!:
    string | null;
  @Column('text', derived('outcome', 'audit.outcome_of(status, data)')) outcome!: RunOutcome | null;
  @Column('boolean', derived('preview', `((data ->> 'agentVersion'::text) = '0'::text)`)) preview!:
    boolean | null;
  @Column('text', derived('short_session_id', '"right"((session_id)::text, 8)')) shortSessionId!:
    string | null;
}
