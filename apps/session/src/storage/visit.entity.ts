import { Column, Entity, Index, PrimaryColumn } from 'typeorm';

/** Who has logged in to a session. It outlasts the session, for an erasure or a search to find. */
@Entity('visits')
@Index('visits_digest_id_idx', ['digest', 'id'])
@Index('visits_session_id_stay_idx', ['sessionId', 'stay'], { unique: true })
export class VisitRow {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid', { name: 'session_id' }) sessionId!: string;
  @Column('text', { name: 'agent_id' }) agentId!: string;
  /** A sealed hash. */
  @Column('bytea') name!: Buffer;
  /** A keyed digest of that hash. Null until the account index has come to it. */
  @Column('text', { nullable: true }) digest!: string | null;
  /** The visitor's stay, and the one after it. A row from format 2 does not know its stay. */
  @Column('text', { nullable: true }) stay!: string | null;
  @Column('text', { nullable: true }) until!: string | null;
}
