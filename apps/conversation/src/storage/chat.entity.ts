import type { ChannelType } from '@wakil/contracts';
import { Column, Entity, Index, PrimaryColumn, Unique } from 'typeorm';

/** One person's chat with one agent on LINE or WhatsApp, or a group that the agent was put in. */
@Entity('chats')
@Unique('chats_key_key', ['key'])
@Index('chats_due_at_idx', ['dueAt'], { where: 'due_at IS NOT NULL' })
@Index('chats_session_id_idx', ['sessionId'])
@Index('chats_updated_at_idx', ['updatedAt'])
export class ChatRow {
  @PrimaryColumn('uuid', { primaryKeyConstraintName: 'chats_pkey' }) id!: string;
  /** A keyed digest of the agent, the channel and the address. */
  @Column('text') key!: string;
  @Column('text', { name: 'agent_id' }) agentId!: string;
  @Column('int', { name: 'agent_since' }) agentSince!: number;
  @Column('text') type!: ChannelType;
  /** The platform's id of the user or the group. Sealed. */
  @Column('bytea') address!: Buffer;
  /** Where the platform last reached Wakil. */
  @Column('text') origin!: string;
  @Column('uuid', { name: 'session_id', nullable: true }) sessionId!: string | null;
  /** Names its present conversation. */
  @Column('int', { default: 0 }) thread!: number;
  /** When the visitor last wrote, by the platform's clock. */
  @Column('timestamptz', { name: 'wrote_at' }) wroteAt!: Date;
  /** What `wroteAt` was when the platform's window closed. It is closed while the two are the same. */
  @Column('timestamptz', { name: 'closed_after', nullable: true }) closedAfter!: Date | null;
  /** When a worker is next needed. */
  @Column('timestamptz', { name: 'due_at', nullable: true }) dueAt!: Date | null;
  @Column('int', { default: 0 }) wakes!: number;
  @Column('uuid', { nullable: true }) lease!: string | null;
  @Column('timestamptz', { name: 'lease_until', nullable: true }) leaseUntil!: Date | null;
  /** When something was last queued for it. */
  @Column('timestamptz', { name: 'updated_at', default: () => 'now()' }) updatedAt!: Date;
}

/** A chat's address, and an event's content, are sealed for the row's key. */
export const chatOwner = (key: string): string => `chat:${key}`;
