import { Column, Entity, PrimaryColumn } from 'typeorm';

/**
 * The most that a busy limit can have used: an exact sum of its shares, plus every share taken since. Shares that
 * expire or are given back do not lower it. It may be deleted at any time.
 */
@Entity('ceilings')
export class CeilingRow {
  @PrimaryColumn('text') key!: string;
  @PrimaryColumn('float8', { name: 'per_ms' }) perMs!: number;
  @Column('numeric') amount!: string;
  @Column('timestamptz', { name: 'summed_at' }) summedAt!: Date;
}
