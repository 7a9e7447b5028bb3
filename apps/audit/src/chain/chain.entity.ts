import { Column, Entity, PrimaryColumn } from 'typeorm';
import { asNumber } from '../storage/columns';

/** One row: the chain's key, and its two ends. */
@Entity('chain')
export class ChainRow {
  @PrimaryColumn('uuid') id!: string;
  /** Sealed. */
  @Column('bytea') key!: Buffer;
  @Column('bigint', { transformer: asNumber }) sequence!: number;
  @Column('text') link!: string;
  /** The last entry that retention removed, which the chain now starts from. */
  @Column('bigint', { transformer: asNumber }) trimmed!: number;
  @Column('text', { name: 'trimmed_hash' }) trimmedHash!: string;
  @Column('text', { name: 'trimmed_proof' }) trimmedProof!: string;
}
