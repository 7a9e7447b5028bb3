import { Column, Entity, PrimaryColumn } from 'typeorm';

/** One row. The key is random and sealed, so a new master key changes no digest. */
@Entity('digest_key')
export class DigestKeyRow {
  @PrimaryColumn('uuid') id!: string;
  @Column('bytea') key!: Buffer;
}
