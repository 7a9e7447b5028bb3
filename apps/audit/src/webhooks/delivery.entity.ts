import type { WebhookDelivery } from '@wakil/contracts';
import type { Reason } from '@wakil/phrases';
import { Column, Entity, Index, PrimaryColumn } from 'typeorm';
import { asNumber } from '../storage/columns';

/** One event for one webhook. Its body is read from the log at each attempt. */
@Entity('deliveries')
@Index('deliveries_untried', ['webhookId', 'sequence'], { where: `status = 'pending' AND tries = 0` })
@Index('deliveries_due', ['webhookId', 'nextAttemptAt'], { where: `status = 'pending'` })
@Index('deliveries_failed', ['webhookId', 'id'], { where: `status = 'failed'` })
@Index('deliveries_ended', ['lastAttemptAt'], { where: `status <> 'pending'` })
export class DeliveryRow {
  @PrimaryColumn('uuid', { name: 'webhook_id' }) webhookId!: string;
  /** The event's. */
  @PrimaryColumn('uuid') id!: string;
  /** 0 for a test, which is sent before the log has it. */
  @Column('bigint', { transformer: asNumber }) sequence!: number;
  @Column('text') type!: string;
  @Column('text') subject!: string;
  @Column('timestamptz') time!: Date;
  @Column('text') status!: WebhookDelivery['status'];
  @Column('int') attempts!: number;
  /** The attempts since its last replay, which decide when the next one comes. */
  @Column('int') tries!: number;
  @Column('timestamptz', { name: 'next_attempt_at', nullable: true }) nextAttemptAt!: Date | null;
  @Column('timestamptz', { name: 'last_attempt_at', nullable: true }) lastAttemptAt!: Date | null;
  @Column('int', { name: 'http_status', nullable: true }) httpStatus!: number | null;
  @Column('int', { name: 'duration_ms', nullable: true }) durationMs!: number | null;
  @Column('json', { nullable: true }) error!: Reason | null;
}
