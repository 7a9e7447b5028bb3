import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { ConversationRow } from './conversation.entity';

/** Kept apart from the messages, so that nothing which a visitor or a model reads can hold one. */
@Entity('notes')
@Index('notes_conversation_id_idx', ['conversationId'])
export class NoteRow {
  @PrimaryColumn('uuid', { primaryKeyConstraintName: 'notes_pkey' }) id!: string;
  @Column('uuid', { name: 'conversation_id' })
  @ForeignKey(() => ConversationRow, { name: 'notes_conversation_id_fkey', onDelete: 'CASCADE' })
  conversationId!: string;
  @Column('text') author!: string;
  @Column('timestamptz') time!: Date;
  /** Sealed. */
  @Column('bytea') text!: Buffer;
}
