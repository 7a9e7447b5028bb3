import { Column, Entity, PrimaryGeneratedColumn } from 'typeorm';

/** An erasure that may still have runs to remove. It covers the visitors' stays from `first` up to `until`. */
@Entity('erased')
export class ErasureRow {
  @PrimaryGeneratedColumn('identity', { type: 'bigint', generatedIdentity: 'ALWAYS' }) id!: string;
  @Column('uuid', { name: 'session_id' }) sessionId!: string;
  @Column('timestamptz', { name: 'erased_at' }) erasedAt!: Date;
  @Column('text', { default: '' }) first!: string;
  @Column('text', { nullable: true }) until!: string | null;
}
