import type { WebhookStatus } from '@wakil/contracts';
import { Column, Entity, PrimaryColumn, Unique } from 'typeorm';
import { asNumber } from '../storage/columns';

@Entity('webhooks')
@Unique('webhooks_name_key', ['name'])
export class WebhookRow {
  /** Minted, so that a new webhook does not inherit the history of a deleted one of the same name. */
  @PrimaryColumn('uuid') id!: string;
  /** What the API calls its id. */
  @Column('text') name!: string;
  @Column('int') revision!: number;
  /** A sealed `Receiver`. */
  @Column('bytea') receiver!: Buffer;
  @Column('text', { array: true }) types!: string[];
  @Column('text', { array: true, nullable: true }) agents!: string[] | null;
  @Column('boolean') previews!: boolean;
  @Column('text') status!: WebhookStatus;
  @Column('timestamptz', { name: 'created_at' }) createdAt!: Date;
  /** The log's entries up to this sequence have their deliveries. The later ones are the backlog, which takes no rows. */
  @Column('bigint', { transformer: asNumber }) cursor!: number;
  /** Attempts that have failed since the last one that succeeded. */
  @Column('int') failures!: number;
  @Column('timestamptz', { name: 'failing_since', nullable: true }) failingSince!: Date | null;
  /** Nothing is sent before this. */
  @Column('timestamptz', { name: 'held_until', nullable: true }) heldUntil!: Date | null;
  /** The replica that is sending. */
  @Column('uuid', { name: 'lease_owner', nullable: true }) leaseOwner!: string | null;
  @Column('timestamptz', { name: 'lease_until', nullable: true }) leaseUntil!: Date | null;
}
