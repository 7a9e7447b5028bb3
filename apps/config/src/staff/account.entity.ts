import type { Account, Role } from '@wakil/contracts';
import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';

@Entity('accounts')
@Index('accounts_email_idx', ['email'], { unique: true, where: 'NOT removed' })
export class AccountRow {
  @PrimaryColumn('text') id!: string;
  @Column('text') email!: string;
  @Column('text') name!: string;
  @Column('text') role!: Role;
  @Column('text', { array: true, nullable: true }) teams!: string[] | null;
  @Column('text', { name: 'password_hash', nullable: true }) passwordHash!: string | null;
  /** The issuer and subject of the first sign-in by OIDC. */
  @Column('text', { name: 'oidc_subject', nullable: true }) oidcSubject!: string | null;
  @Column('boolean') removed!: boolean;
  @Column('timestamptz', { name: 'created_at' }) createdAt!: Date;
}

@Entity('sign_ins')
export class SignInRow {
  @PrimaryColumn('text') id!: string;
  @Column('text') hash!: string;
  @ForeignKey(() => AccountRow, { name: 'sign_ins_account_id_fkey' })
  @Column('text', { name: 'account_id' })
  accountId!: string;
  @Column('timestamptz', { name: 'expires_at' }) expiresAt!: Date;
}

export const accountOf = ({
  id,
  email,
  name,
  role,
  teams,
  passwordHash,
  createdAt,
}: AccountRow): Account => ({
  id,
  email,
  name,
  role,
  teams: teams ?? undefined,
  hasPassword: passwordHash !== null,
  createdAt,
});

export const canonicalEmail = (email: string): string => email.trim().toLowerCase();
