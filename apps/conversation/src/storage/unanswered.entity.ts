import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { ConversationRow } from './conversation.entity';

/** A visitor's question that found no answer. */
@Entity('unanswered')
@Index('unanswered_agent_id_id_idx', ['agentId', 'id'])
@Index('unanswered_conversation_id_idx', ['conversationId'])
export class UnansweredRow {
  @PrimaryColumn('uuid', { primaryKeyConstraintName: 'unanswered_pkey' }) id!: string;
  @Column('uuid', { name: 'conversation_id' })
  @ForeignKey(() => ConversationRow, { name: 'unanswered_conversation_id_fkey', onDelete: 'CASCADE' })
  conversationId!: string;
  @Column('text', { name: 'agent_id' }) agentId!: string;
  @Column('timestamptz', { default: () => 'now()' }) time!: Date;
  /** A builder has answered or dismissed it. The row stays, since its conversation still counts as unanswered. */
  @Column('boolean', { default: false }) closed!: boolean;
  /** Sealed. */
  @Column('bytea') question!: Buffer;
}
