import { Column, Entity, PrimaryColumn } from 'typeorm';

/** A key that data in this schema may be sealed with. */
@Entity('master_keys')
export class MasterKeyRow {
  @PrimaryColumn('text', { name: 'key_id' }) keyId!: string;
  @Column('timestamptz', { name: 'used_at' }) usedAt!: Date;
}
