import type { Failure, SyncCounts, SyncState } from '@wakil/contracts';
import { asJson } from '@wakil/database';
import { Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { SourceRow } from './source.entity';

@Entity('syncs')
export class SyncRow {
  @ForeignKey(() => SourceRow, { name: 'syncs_source_fkey', onDelete: 'CASCADE' })
  @PrimaryColumn('integer')
  source!: number;
  /** Counts a source's syncs from 1. */
  @PrimaryColumn('integer') number!: number;
  @Column('uuid') id!: string;
  @Column('text') status!: SyncState;
  /** More than 1 where it takes over from a sync whose replica stopped. */
  @Column('integer') attempt!: number;
  /** The builder has agreed that the source may shrink to this many records. */
  @Column('integer', { name: 'accepted_count', nullable: true }) acceptedCount!: number | null;
  @Column('text', { transformer: asJson }) counts!: SyncCounts;
  /** An earlier version stored no reason. */
  @Column('text', { transformer: asJson, nullable: true }) error!: Failure | null;
  @Column('timestamptz', { name: 'started_at' }) startedAt!: Date;
  @Column('timestamptz', { name: 'ended_at', nullable: true }) endedAt!: Date | null;
}
