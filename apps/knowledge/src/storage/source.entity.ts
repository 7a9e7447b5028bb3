import type { Language, Source } from '@wakil/contracts';
import { asJson } from '@wakil/database';
import { Column, Entity, PrimaryGeneratedColumn, Unique } from 'typeorm';
import type { Baseline } from './baseline';
import type { Layout } from '../records/find-list';

@Entity('sources')
@Unique('sources_id_key', ['id'])
export class SourceRow {
  /** Never used twice, so a source that is deleted and made again shares nothing with the old one. */
  @PrimaryGeneratedColumn() key!: number;
  /** Null once deleted, until the records are swept away. */
  @Column('text', { nullable: true }) id!: string | null;
  @Column('text', { transformer: asJson }) definition!: Source;
  @Column('text', { nullable: true }) language!: Language | null;
  /** The definition's, apart from it since each search reads it. */
  @Column('text', { nullable: true }) team!: string | null;
  /** Where this definition's records were last found. */
  @Column('text', { transformer: asJson, nullable: true }) layout!: Layout | null;
  /** Which fields are shown, as JSON. It is apart from the definition since each search reads it. */
  @Column('text', { default: '{}' }) visibility!: string;
  /** Null for a source with no synonyms. */
  @Column('text', { name: 'synonyms_hash', nullable: true }) synonymsHash!: string | null;
  /** Of the last completed sync, unless the source has asked for other records since. */
  @Column('text', { transformer: asJson, nullable: true }) baseline!: Baseline | null;
  /** How much text the last held sync had. */
  @Column('float8', { name: 'held_chars', nullable: true }) heldChars!: number | null;
  /** The number of the sync whose copy is searched, or 0. */
  @Column('integer', { default: 0 }) copy!: number;
  @Column('integer', { name: 'record_count', default: 0 }) recordCount!: number;
  /** 0 for a live source, since any other begins a sync when it is saved. */
  @Column('integer', { name: 'last_sync', default: 0 }) lastSync!: number;
  @Column('boolean', { default: false }) running!: boolean;
  /** A sync was asked for while one was under way. */
  @Column('boolean', { name: 'run_again', default: false }) runAgain!: boolean;
  @Column('uuid', { name: 'lease_owner', nullable: true }) leaseOwner!: string | null;
  @Column('timestamptz', { name: 'lease_until', nullable: true }) leaseUntil!: Date | null;
  /** The last sync whose unused records have been deleted. */
  @Column('integer', { name: 'swept_to', default: 0 }) sweptTo!: number;
  @Column('timestamptz', { name: 'next_sync_at', nullable: true }) nextSyncAt!: Date | null;
}
