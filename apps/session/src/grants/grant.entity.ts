import { Column, Entity, ForeignKey, Index, PrimaryColumn, Unique } from 'typeorm';
import { SessionRow } from '../storage/session.entity';

/** A person's consent that one MCP client may use a session. Codes and tokens are kept only as hashes. */
@Entity('grants')
@Unique('grants_code_hash_key', ['codeHash'])
@Unique('grants_family_hash_key', ['familyHash'])
@Unique('grants_access_hash_key', ['accessHash'])
@Index('grants_ends_at_idx', ['endsAt'])
export class GrantRow {
  @PrimaryColumn('uuid', { name: 'session_id' })
  @ForeignKey(() => SessionRow, { name: 'grants_session_id_fkey', onDelete: 'CASCADE' })
  sessionId!: string;
  @Column('text', { name: 'client_hash' }) clientHash!: string;
  @Column('text', { name: 'redirect_hash' }) redirectHash!: string;
  /** PKCE's. */
  @Column('text') challenge!: string;
  /** Set once the person has logged in. */
  @Column('text', { name: 'code_hash', nullable: true }) codeHash!: string | null;
  /** Of the part that all of its refresh tokens share, by which a used one is recognised. */
  @Column('text', { name: 'family_hash', nullable: true }) familyHash!: string | null;
  @Column('text', { name: 'refresh_hash', nullable: true }) refreshHash!: string | null;
  @Column('text', { name: 'access_hash', nullable: true }) accessHash!: string | null;
  @Column('timestamptz', { name: 'access_ends_at', nullable: true }) accessEndsAt!: Date | null;
  /** The deadline for its next step: the login, the use of its code, or a refresh. */
  @Column('timestamptz', { name: 'ends_at' }) endsAt!: Date;
}
