import { Check, Column, Entity, Index, PrimaryColumn, Unique, VirtualColumn } from 'typeorm';
import { asNumber, derived } from './columns';

const AGENT_ID = `CASE WHEN ((data ->> 'kind'::text) = ANY (ARRAY['agent'::text, 'action'::text])) THEN (data ->> 'id'::text) ELSE (data ->> 'agentId'::text) END`;

// Each of these has an index, which a query uses only if it spells the expression the same way.
const actorOf = (entry: string) =>
  `coalesce(${entry}.data->>'actor', ${entry}.data->>'confirmedBy', ${entry}.data->>'startedBy')`;
/** SQL: the pattern that takes in the entry's type, such as `wakil.run.*`. */
export const familyOfEntry = (entry: string): string =>
  `('wakil.' || split_part(${entry}.type, '.', 2) || '.*')`;

/** SQL: whether an entry is of one of the agents. An action's Test is of none, though its `agent_id` holds the action's id. */
export const isOfAgents = (agents: string): string =>
  `agent_id = ANY(${agents}) AND (type NOT LIKE 'wakil.config.%' OR data->>'kind' <> 'action')`;

/** One event. Personal data is only ever in `personal`, so erasing that leaves the entry whole. */
@Entity('entries')
@Check('chained', 'sequence IS NOT NULL')
@Unique('entries_sequence_key', ['sequence'])
@Index('entries_subject_idx', ['subject'])
@Index('entries_type_id_idx', ['type', 'id'], { where: `type <> 'wakil.run.completed'` })
@Index('entries_family_id_idx', { synchronize: false })
@Index('entries_agent_id_id_idx', ['agentId', 'id'])
@Index('entries_actor_id_idx', { synchronize: false })
@Index('entries_session_id_id_idx', ['sessionId', 'id'], { where: 'session_id IS NOT NULL' })
export class EntryRow {
  @PrimaryColumn('uuid') id!: string;
  /** The order of arrival of the entries from before the chain, by which they were chained. */
  @Column('bigint', { nullable: true, select: false }) position!: string | null;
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
  @VirtualColumn('text', { query: actorOf, select: false }) actor!: string | null;
  @VirtualColumn('text', { query: familyOfEntry, select: false }) family!: string | null;
}
