import type { Agent } from '@wakil/contracts';
import { asJson } from '@wakil/database';
import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('agents')
export class AgentRow {
  @PrimaryColumn('text') id!: string;
  @Column('text') name!: string;
  @Column('text', { transformer: asJson }) draft!: Agent;
  @Column('int', { name: 'published_version', nullable: true }) publishedVersion!: number | null;
  /** Above 1 where a deleted agent had this id. */
  @Column('int', { name: 'first_version', nullable: true }) firstVersion!: number | null;
  @Column('text', { name: 'stopped_actions', array: true, default: '{}' }) stoppedActions!: string[];
  @Column('timestamptz', { name: 'updated_at' }) updatedAt!: Date;
  /** False where a release that let credentials be typed in wrote the row. */
  @Column('boolean', { name: 'credentials_checked', default: false }) credentialsChecked!: boolean;
}

@Entity('versions')
export class VersionRow {
  @PrimaryColumn('text', { name: 'agent_id' }) agentId!: string;
  @PrimaryColumn('int') version!: number;
  @Column('text', { transformer: asJson }) agent!: Agent;
  @Column('timestamptz', { name: 'published_at' }) publishedAt!: Date;
  @Column('text', { name: 'published_by' }) publishedBy!: string;
  @Column('text', { name: 'approved_by', nullable: true }) approvedBy!: string | null;
  @Column('boolean', { name: 'credentials_checked', default: false }) credentialsChecked!: boolean;
}

/** What holds for an id after its agent is deleted, so that making the agent anew gets round nothing. */
@Entity('agent_ids')
export class AgentIdRow {
  @PrimaryColumn('text') id!: string;
  /** Whose the agent is, with its log and its conversations. */
  @Column('text', { nullable: true }) team!: string | null;
  /** As the last published version had it. */
  @Column('boolean', { name: 'needs_approval', default: false }) needsApproval!: boolean;
}

/** A publication that waits for a second person. It is a copy, so a later edit of the draft is no part of it. */
@Entity('publish_requests')
export class PublishRequestRow {
  @PrimaryColumn('text', { name: 'agent_id' }) agentId!: string;
  @Column('text') id!: string;
  @Column('text', { transformer: asJson }) agent!: Agent;
  /** The same, with its live sources' requests. */
  @Column('text', { transformer: asJson }) running!: Agent;
  @Column('int', { name: 'rollback_to', nullable: true }) rollbackTo!: number | null;
  @Column('text', { name: 'requested_by' }) requestedBy!: string;
  /** Who asked, or made the key that did, if that is known. */
  @Column('text', { nullable: true }) person!: string | null;
  @Column('timestamptz', { name: 'requested_at' }) requestedAt!: Date;
}
