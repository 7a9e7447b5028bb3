import type { ChannelType } from '@wakil/contracts';
import { Column, Entity, Index, PrimaryColumn, Unique, VirtualColumn } from 'typeorm';
import type { Handoff } from '../state/handoff';

@Entity('conversations')
@Unique('conversations_thread_key', ['thread'])
@Index('conversations_agent_id_id_idx', ['agentId', 'id'])
@Index('conversations_session_id_idx', ['sessionId'])
@Index('conversations_short_session_id_idx', { synchronize: false })
@Index('conversations_secrets_until_idx', ['secretsUntil'], { where: 'secrets_until IS NOT NULL' })
@Index('conversations_inbox_since_idx', ['inboxSince'], { where: 'inbox_since IS NOT NULL' })
@Index('conversations_wait_until_idx', ['waitUntil'], { where: 'wait_until IS NOT NULL' })
@Index('conversations_announced_at_idx', ['announcedAt'], { where: 'announced_at IS NOT NULL' })
@Index('conversations_unread_idx', ['id'], { where: 'first_message < 0' })
@Index('conversations_handed_off_idx', ['id'], { where: 'handed_off' })
@Index('conversations_moved_runs_idx', ['id'], { where: 'moved_runs > 0' })
@Index('conversations_chat_id_idx', ['chatId'], { where: 'chat_id IS NOT NULL' })
export class ConversationRow {
  @PrimaryColumn('uuid', { primaryKeyConstraintName: 'conversations_pkey' }) id!: string;
  /** A hash of the participant and their `threadId`. */
  @Column('text') thread!: string;
  @Column('text', { name: 'agent_id' }) agentId!: string;
  /** 0 for a preview. */
  @Column('int', { name: 'agent_version' }) agentVersion!: number;
  @Column('uuid', { name: 'session_id', nullable: true }) sessionId!: string | null;
  /** Both are null on the web. */
  @Column('uuid', { name: 'chat_id', nullable: true }) chatId!: string | null;
  @Column('text', { nullable: true }) channel!: ChannelType | null;
  /** Whose it is among the session's visitors. */
  @Column({ type: 'text', collation: 'C' }) stay!: string;
  @Column('int', { default: 0 }) revision!: number;
  /** The place of the visitor's first message. Null while there is none, and -1 until an earlier release's is found. */
  @Column('int', { name: 'first_message', nullable: true }) firstMessage!: number | null;
  /** It has been in the inbox at some time. */
  @Column('boolean', { name: 'handed_off', default: false }) wasHandedOff!: boolean;
  /** These three are its `Handoff`. */
  @Column('timestamptz', { name: 'inbox_since', nullable: true }) inboxSince!: Date | null;
  @Column('text', { nullable: true }) operator!: string | null;
  @Column('timestamptz', { name: 'wait_until', nullable: true }) waitUntil!: Date | null;
  /** How often its deferred runs have moved since it last looked. */
  @Column('int', { name: 'moved_runs', default: 0 }) movedRuns!: number;
  /** When it last changed in a way that its visitor's widgets must be told of. */
  @Column('timestamptz', { name: 'announced_at', nullable: true }) announcedAt!: Date | null;
  @Column('timestamptz', { name: 'started_at', default: () => 'now()' }) startedAt!: Date;
  @Column('timestamptz', { name: 'updated_at', default: () => 'now()' }) updatedAt!: Date;
  @Column('uuid', { nullable: true }) lease!: string | null;
  @Column('timestamptz', { name: 'lease_until', nullable: true }) leaseUntil!: Date | null;
  /** Sealed. Null until its first turn is saved. */
  @Column('bytea', { nullable: true }) state!: Buffer | null;
  /** False where a release that did not look for secrets wrote the state. */
  @Column('boolean', { default: true }) screened!: boolean;
  /** When the first of the secrets in its state expires. */
  @Column('timestamptz', { name: 'secrets_until', nullable: true }) secretsUntil!: Date | null;
  /** A turn is under way, by the database's clock. */
  @VirtualColumn('boolean', {
    query: (row) => `SELECT ${row}.lease IS NOT NULL AND ${row}.lease_until > now()`,
  })
  busy!: boolean;
}

export type HandoffColumns = Pick<ConversationRow, 'inboxSince' | 'operator' | 'waitUntil'>;

export const handoffIn = ({ inboxSince, operator, waitUntil }: HandoffColumns): Handoff | undefined =>
  inboxSince
    ? { since: inboxSince, operator: operator ?? undefined, waitUntil: waitUntil ?? undefined }
    : undefined;
