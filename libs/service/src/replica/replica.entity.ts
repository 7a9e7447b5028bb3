import type { ReplicaKind } from '@wakil/contracts';
import { Column, Entity, PrimaryColumn, Unique } from 'typeorm';

@Entity('replica')
@Unique('replica_revision_key', ['revision'])
export class ReplicaRow {
  @PrimaryColumn('text') kind!: ReplicaKind;
  @PrimaryColumn('text') key!: string;
  @Column('int') revision!: number;
  /** JSON, or null for an entry that was removed. */
  @Column('text', { nullable: true }) value!: string | null;
}

/** One row: every change up to this revision is in the table. */
@Entity('replica_position')
export class ReplicaPositionRow {
  @PrimaryColumn('int', { default: 1 }) id!: number;
  @Column('int') revision!: number;
}
