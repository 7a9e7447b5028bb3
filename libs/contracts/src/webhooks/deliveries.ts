import type { Reason } from '@wakil/phrases';
import { FaultReason } from '../problems/problem';
import { Choice, Instant, Nested, Text, Whole } from '../shapes/fields';
import { Page, PageQuery } from '../shapes/paging';

const STATUSES = ['pending', 'delivered', 'failed', 'withheld'] as const;

/** One event on its way to one webhook. */
export class WebhookDelivery {
  @Text({ description: "The event's id, which is sent as `webhook-id`" }) id!: string;
  @Text() type!: string;
  @Text() subject!: string;
  @Instant({ description: "The event's" }) time!: Date;
  @Choice(STATUSES, { description: 'It is `withheld` if its visitor was erased before it could be sent' })
  status!: (typeof STATUSES)[number];
  @Whole() attempts!: number;
  @Instant({ optional: true }) lastAttemptAt?: Date;
  @Instant({ optional: true, description: 'At the earliest' }) nextAttemptAt?: Date;
  @Whole({ optional: true, description: "The receiver's answer to the last attempt" }) httpStatus?: number;
  @Whole({ optional: true, description: 'Of the last attempt' }) durationMs?: number;
  @Text({ optional: true, description: 'Why the last attempt failed' }) error?: string;
  @Nested(() => FaultReason, { optional: true, description: 'The same, as a code with parameters' })
  reason?: Reason;
}

export class WebhookDeliveryQuery extends PageQuery {
  @Choice(STATUSES, { optional: true }) status?: WebhookDelivery['status'];
}

export class WebhookDeliveryPage extends Page {
  @Nested(() => WebhookDelivery, { list: true }) items!: WebhookDelivery[];
}

export class ReplayedDeliveries {
  @Whole() count!: number;
}
