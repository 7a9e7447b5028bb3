import { Check, Column, type ColumnOptions, Entity, Index, PrimaryColumn, Unique } from 'typeorm';
import { asNumber, derived } from './columns';

const AGENT_ID = `CASE WHEN ((data ->> 'kind'::text) = ANY (ARRAY['agent'::text, 'action'::text])) THEN (data ->> 'id'::text) ELSE (data ->> 'agentId'::text) END`;
const ACTOR = `COALESCE((data ->> 'actor'::text), (data ->> 'confirmedBy'::text), (data ->> 'startedBy'::text))`;
const FAMILY = `(('wakil.'::text || split_part(type, '.'::text, 2)) || '.*'::text)`;

/** SQL: whether an entry is of one of the agents. An action's Test is of none, though its `agent_id` holds the action's id. */
export const isOfAgents = (agents: string): string =>
  `agent_id = ANY(${agents}) AND (family <> 'wakil.config.*' OR data->>'kind' <> 'action')`;

/** One event. Personal data is only ever in `personal`, so erasing that leaves the entry whole. */
@Entity('entries')
@Check('chained', 'sequence IS NOT NULL')
@Unique('entries_sequence_key', ['sequence'])
@Index('entries_subject_idx', ['subject'])
@Index('entries_type_id_idx', ['type', 'id'])
@Index('entries_family_id_idx', ['family', 'id'], { where: `family <> 'wakil.run.*'` })
@Index('entries_agent_id_id_idx', ['agentId', 'id'])
@Index('entries_actor_id_idx', ['actor', 'id'])
@Index('entries_session_id_id_idx', ['sessionId', 'id'], { where: 'session_id IS NOT NULL' })
export class EntryRow {
  @PrimaryColumn('uuid') id!: string;
  /** The order of arrival, by which entries from before the chain were chained. */
  @Column('bigint', { generated: 'identity', generatedIdentity: 'ALWAYS', select: false } as ColumnOptions)
  position!: string;
  @Column('text') source!: string;
  @Column('text') type!: string;
  @Column('text') subject!: string;
  @Column('timestamptz') time!: Date;
  @Column('json') data!: object;
  /** Sealed. Null where the event had none, or it was erased. */
  @Column('bytea', { nullable: true }) personal!: Buffer | null;
  @Column('bigint', { nullable: true, transformer: asNumber }) sequence!: number;
  @Column('text', { nullable: true }) hash!: string;
  @Column('text', { name: 'personal_proof', nullable: true }) personalProof!: string;
  @Column('text', derived('agent_id', AGENT_ID)) agentId!: string | null;
  @Column('text', derived('session_id', `(data ->> 'sessionId'::text)`)) sessionId!: string | null;
  @Column('text', derived('actor', ACTOR)) actor!: string | null;
  @Column('text', derived('family', FAMILY)) family!: string | null;
}
