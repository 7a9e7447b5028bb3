import { Column, Entity, PrimaryColumn, PrimaryGeneratedColumn } from 'typeorm';

/** All the events of one commit. */
@Entity('outbox')
export class OutboxRow {
  @PrimaryGeneratedColumn('identity', { type: 'bigint', generatedIdentity: 'ALWAYS' }) id!: string;
  /** A JSON list. */
  @Column('text') events!: string;
}

/** One row, which says which replica relays. */
@Entity('relay_lease')
export class RelayLeaseRow {
  @PrimaryColumn('int', { default: 1 }) id!: number;
  @Column('uuid', { nullable: true }) owner!: string | null;
  @Column('timestamptz', { name: 'expires_at' }) expiresAt!: Date;
}
