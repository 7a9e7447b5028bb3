import type { Grant, Role } from '@wakil/contracts';
import { Column, Entity, PrimaryColumn, Unique } from 'typeorm';

/** The id of the key that WAKIL_ADMIN_KEY gives. */
export const ENVIRONMENT_KEY = 'environment';

@Entity('keys')
@Unique('keys_hash_key', ['hash'])
export class KeyRow {
  @PrimaryColumn('text') id!: string;
  @Column('text') hash!: string;
  @Column('text') name!: string;
  @Column('text') role!: Role;
  @Column('text', { array: true }) grants!: Grant[];
  @Column('text', { array: true, nullable: true }) agents!: string[] | null;
  @Column('text', { array: true, nullable: true }) teams!: string[] | null;
  /** The member of staff who made it, or made the key that did. Null if that was nobody, or is not known. */
  @Column('text', { name: 'made_by', nullable: true }) madeBy!: string | null;
  @Column('timestamptz', { name: 'created_at' }) createdAt!: Date;
}

/** What is kept of a key once it is revoked, so that the log can still name it. */
@Entity('revoked_keys')
export class RevokedKeyRow {
  @PrimaryColumn('text') id!: string;
  @Column('text') name!: string;
  @Column('text', { array: true, nullable: true }) teams!: string[] | null;
}
