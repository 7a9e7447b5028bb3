import { Column, Entity, PrimaryColumn } from 'typeorm';

/** The tokens that one agent used on one UTC day. */
@Entity('usage')
export class UsageRow {
  @PrimaryColumn('text', { name: 'agent_id', primaryKeyConstraintName: 'usage_pkey' }) agentId!: string;
  @PrimaryColumn('text', { primaryKeyConstraintName: 'usage_pkey' }) day!: string;
  @Column('float8', { name: 'input_tokens' }) inputTokens!: number;
  @Column('float8', { name: 'output_tokens' }) outputTokens!: number;
}
