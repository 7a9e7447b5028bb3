import type { Rating } from '@wakil/contracts';
import { Column, Entity, ForeignKey, Index, PrimaryColumn, Unique } from 'typeorm';
import { ConversationRow } from './conversation.entity';

@Entity('ratings')
@Unique('ratings_conversation_id_message_id_key', ['conversationId', 'messageId'])
@Index('ratings_time_idx', ['time'])
export class RatingRow {
  @PrimaryColumn('uuid', { primaryKeyConstraintName: 'ratings_pkey' }) id!: string;
  @Column('uuid', { name: 'conversation_id' })
  @ForeignKey(() => ConversationRow, { name: 'ratings_conversation_id_fkey', onDelete: 'CASCADE' })
  conversationId!: string;
  @Column('text', { name: 'message_id' }) messageId!: string;
  @Column('text') verdict!: Rating['verdict'];
  @Column('timestamptz') time!: Date;
  /** Sealed. */
  @Column('bytea', { nullable: true }) remark!: Buffer | null;
}
