import { Column, Entity, Generated, Index, PrimaryColumn, Unique } from 'typeorm';

/** An event from a platform. Once it is heard or erased, only enough stays to know it if it comes again. */
@Entity('arrivals')
@Unique('arrivals_key_key', ['key'])
@Index('arrivals_chat_id_time_idx', ['chatId', 'time'])
@Index('arrivals_waiting_idx', ['chatId', 'time', 'place'], { where: 'content IS NOT NULL' })
export class ArrivalRow {
  @PrimaryColumn('uuid', { primaryKeyConstraintName: 'arrivals_pkey' }) id!: string;
  /** A keyed digest of the platform's id for it, which on WhatsApp holds the sender's number. */
  @Column('text') key!: string;
  @Column('uuid', { name: 'chat_id' }) chatId!: string;
  /** By the platform's clock. */
  @Column('timestamptz') time!: Date;
  /** Orders those of one time. */
  @Column('bigint') @Generated('increment') place!: string;
  /** Sealed. */
  @Column('bytea', { nullable: true }) content!: Buffer | null;
  @Column('int', { default: 0 }) tries!: number;
  @Column('timestamptz', { name: 'next_at' }) nextAt!: Date;
}
