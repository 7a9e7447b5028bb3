import type { Reason } from '@wakil/phrases';
import { Column, Entity, ForeignKey, Generated, Index, PrimaryColumn, Unique } from 'typeorm';
import { ChatRow } from './chat.entity';
import { ConversationRow } from './conversation.entity';

export type DeliveryStatus =
  | 'queued'
  /** It has been handed to the network. A worker that finds this has taken over from one that died. */
  | 'sending'
  /** A try got no clear answer. */
  | 'unsure'
  /** It waits for the visitor to write. */
  | 'held'
  | 'sent'
  | 'failed'
  /** Nothing more can be learnt of it. */
  | 'unknown';

/** One request to a platform. */
@Entity('deliveries')
@Unique('deliveries_key_key', ['key'])
@Index('deliveries_chat_id_idx', ['chatId'])
@Index('deliveries_conversation_id_idx', ['conversationId'])
@Index('deliveries_open_idx', ['chatId', 'place'], { where: "status <> 'sent'" })
export class DeliveryRow {
  @PrimaryColumn('uuid', { primaryKeyConstraintName: 'deliveries_pkey' }) id!: string;
  /** What the platform knows it by. It changes when a message that the platform has refused is sent anew. */
  @Column('uuid') key!: string;
  @Column('bigint') @Generated('increment') place!: string;
  @Column('uuid', { name: 'chat_id' })
  @ForeignKey(() => ChatRow, { name: 'deliveries_chat_id_fkey', onDelete: 'CASCADE' })
  chatId!: string;
  @Column('text', { name: 'agent_id' }) agentId!: string;
  @Column('uuid', { name: 'conversation_id', nullable: true })
  @ForeignKey(() => ConversationRow, { name: 'deliveries_conversation_id_fkey', onDelete: 'CASCADE' })
  conversationId!: string | null;
  /** A sealed `NewDelivery`. */
  @Column('bytea') content!: Buffer;
  @Column('boolean', { name: 'is_template' }) isTemplate!: boolean;
  @Column('text', { default: 'queued' }) status!: DeliveryStatus;
  @Column('int', { default: 0 }) tries!: number;
  @Column('timestamptz', { name: 'next_at', default: () => 'now()' }) nextAt!: Date;
  /** When it was first tried under its present key. */
  @Column('timestamptz', { name: 'tried_at', nullable: true }) triedAt!: Date | null;
  /** The reply token that it was sent with, and when that runs out. */
  @Column('text', { name: 'reply_token', nullable: true }) replyToken!: string | null;
  @Column('timestamptz', { name: 'token_until', nullable: true }) tokenUntil!: Date | null;
  /** Why it has not been delivered. */
  @Column('jsonb', { nullable: true }) reason!: Reason | null;
  @Column('timestamptz', { default: () => 'now()' }) time!: Date;
}

export const deliveryOwner = (id: string): string => `delivery:${id}`;
