import { Column, Entity, Index, PrimaryColumn } from 'typeorm';

/** A session that was revoked. It stays on the list until it is erased, since its runs and conversations remain. */
@Entity('revoked')
@Index('revoked_agent_id_id_idx', ['agentId', 'id'])
@Index('revoked_short_id_idx', { synchronize: false })
export class RevokedRow {
  @PrimaryColumn('uuid') id!: string;
  @Column('text', { name: 'agent_id' }) agentId!: string;
}
