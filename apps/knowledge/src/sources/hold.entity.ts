import { Column, Entity, PrimaryColumn } from 'typeorm';

/** Keeps sources from being deleted while an agent that uses them is being published. */
@Entity('holds')
export class HoldRow {
  @PrimaryColumn('uuid') id!: string;
  @Column('text', { array: true }) sources!: string[];
  @Column('timestamptz') until!: Date;
}
