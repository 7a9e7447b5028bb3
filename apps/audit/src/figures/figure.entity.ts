import { Column, Entity, PrimaryColumn } from 'typeorm';
import { asNumber } from '../storage/columns';

/** An action's runs in one hour or one day. */
@Entity('figures')
export class FigureRow {
  @PrimaryColumn('text') step!: 'hour' | 'day';
  @PrimaryColumn('timestamptz') time!: Date;
  @PrimaryColumn('text', { name: 'agent_id' }) agentId!: string;
  @PrimaryColumn('text', { name: 'action_id' }) actionId!: string;
  @Column('bigint', { transformer: asNumber }) runs!: number;
  @Column('bigint', { transformer: asNumber }) errors!: number;
  /** Counts of durations, four bands to a doubling. */
  @Column('bigint', {
    array: true,
    transformer: { to: (bands: number[]) => bands, from: (bands: string[]) => bands.map(Number) },
  })
  bands!: number[];
}
