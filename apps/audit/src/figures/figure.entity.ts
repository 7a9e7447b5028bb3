import { Column, Entity, PrimaryColumn } from 'typeorm';
import { asNumber } from '../storage/columns';

/** An action's runs in a day or an hour of UTC, or in one of an hour's last three quarters. */
@Entity('figures')
export class FigureRow {
  @PrimaryColumn('text') step!: 'quarter' | 'hour' | 'day';
  @PrimaryColumn('timestamptz') time!: Date;
  @PrimaryColumn('text', { name: 'agent_id' }) agentId!: string;
  @PrimaryColumn('text', { name: 'action_id' }) actionId!: string;
  @Column('bigint', { transformer: asNumber }) runs!: number;
  @Column('bigint', { transformer: asNumber }) errors!: number;
  @Column('bigint', { default: 0, transformer: asNumber }) abandoned!: number;
  @Column('bigint', { default: 0, transformer: asNumber }) refused!: number;
  /** Counts of durations, four bands to a doubling. */
  @Column('bigint', {
    array: true,
    transformer: { to: (bands: number[]) => bands, from: (bands: string[]) => bands.map(Number) },
  })
  bands!: number[];
}
