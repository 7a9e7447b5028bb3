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
  @Column('boolean', { name: 'credentials_checked', default: false }) credentialsChecked!: boolean;
}
