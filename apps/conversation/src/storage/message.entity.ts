import { Column, Entity, ForeignKey, PrimaryColumn, Unique } from 'typeorm';
import { ConversationRow } from './conversation.entity';

@Entity('messages')
@Unique('messages_conversation_id_position_key', ['conversationId', 'position'])
export class MessageRow {
  @PrimaryColumn('uuid', { primaryKeyConstraintName: 'messages_pkey' }) id!: string;
  @Column('uuid', { name: 'conversation_id' })
  @ForeignKey(() => ConversationRow, { name: 'messages_conversation_id_fkey', onDelete: 'CASCADE' })
  conversationId!: string;
  @Column('int') position!: number;
  /** A sealed ChatMessage. */
  @Column('bytea') message!: Buffer;
  /** False where a release that did not look for secrets wrote it. */
  @Column('boolean', { default: true }) screened!: boolean;
}
