import { Column, Entity, Index, PrimaryColumn } from 'typeorm';

// Each column takes a copy, since TypeORM writes to the options that it is given.
const KEY = { primaryKeyConstraintName: 'model_usage_pkey' };

/** The tokens that one agent used of one model, at one price, in a quarter of an hour. */
@Entity('model_usage')
@Index('model_usage_priced_idx', ['agentId', 'model', 'time'], { where: `price <> ''` })
export class ModelUsageRow {
  @PrimaryColumn('timestamptz', { ...KEY }) time!: Date;
  @PrimaryColumn('text', { ...KEY, name: 'agent_id' }) agentId!: string;
  /** Its `modelKeyOf`. Empty where a release that did not note the model counted them. */
  @PrimaryColumn('text', { ...KEY }) model!: string;
  /** The ModelPrice that was published at the time, as JSON. Empty if there was none. */
  @PrimaryColumn('text', { ...KEY }) price!: string;
  @Column('float8', { name: 'input_tokens' }) inputTokens!: number;
  @Column('float8', { name: 'output_tokens' }) outputTokens!: number;
}
