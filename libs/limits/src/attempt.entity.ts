import { Column, Entity, Index, PrimaryColumn } from 'typeorm';

/** A login attempt has one row for each name that it counts against. They are deleted if it succeeds. */
@Entity('attempts')
export class AttemptRow {
  @PrimaryColumn('uuid') id!: string;
  /** A hash of the session, the account or the address. */
  @Index('attempts_name_idx')
  @PrimaryColumn('text')
  name!: string;
  /** False while it is under way. */
  @Column('boolean') failed!: boolean;
  @Column('timestamptz', { name: 'ends_at' }) endsAt!: Date;
}

export const oldAttempts = () => ({ table: 'attempts', where: 'ends_at < $1', values: [new Date()] });
