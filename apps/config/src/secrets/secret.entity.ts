import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('secrets')
export class SecretRow {
  @PrimaryColumn('text') name!: string;
  @Column('text') sealed!: string;
  @Column('text', { array: true }) hosts!: string[];
  @Column('text', { nullable: true }) team!: string | null;
  @Column('timestamptz', { name: 'updated_at' }) updatedAt!: Date;
}
