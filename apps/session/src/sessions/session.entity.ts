import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('sessions')
export class SessionRow {
  @PrimaryColumn('uuid') id!: string;
  @Column('text', { name: 'agent_id' }) agentId!: string;
  @Column('int', { name: 'agent_since' }) agentSince!: number;
  @Column('boolean', { name: 'from_page' }) isFromPage!: boolean;
  @Column('text', { name: 'token_hash' }) tokenHash!: string;
  @Column('timestamptz', { name: 'created_at' }) createdAt!: Date;
  @Column('timestamptz', { name: 'due_at', nullable: true }) dueAt!: Date | null;
  @Column('timestamptz', { name: 'idle_since', nullable: true }) idleSince!: Date | null;
  @Column('bytea') state!: Buffer;
}

/** A session's state is sealed for this and its id. */
export const STATE_OWNER = 'session:';
