import { DURATION } from '../shapes/duration';
import { Choice, Flag, Instant, Nested, Text, Whole } from '../shapes/fields';
import { ID } from '../shapes/formats';
import { NamedPath } from '../shapes/paths';

export const WEBHOOK_STATUSES = ['active', 'paused', 'disabled'] as const;
export type WebhookStatus = (typeof WEBHOOK_STATUSES)[number];

export class NewWebhook {
  @Text({ min: 1, max: 2000 }) url!: string;
  @Text({
    max: 100,
    list: { min: 1, max: 200 },
    description: 'Such as wakil.run.error, or wakil.run.* for a stream, or * for every event',
  })
  types!: string[];
  @Text({
    optional: true,
    format: ID,
    list: { min: 1, max: 1000 },
    description: 'The only agents whose events it gets',
  })
  agents?: string[];
  @Flag({ optional: true, description: "Also send the events of builders' previews, with `preview: true`" })
  previews?: boolean;
}

export class Webhook extends NewWebhook {
  @Text() id!: string;
  @Text() revision!: string;
  @Choice(WEBHOOK_STATUSES, {
    description: 'An admin pauses it. Wakil disables it when its receiver answers 410, or fails for days',
  })
  status!: WebhookStatus;
  @Instant() createdAt!: Date;
  @Whole({ description: 'Deliveries that wait for an attempt' }) pending!: number;
  @Whole({ description: 'Deliveries that were given up' }) failed!: number;
  @Instant({ optional: true, description: 'Every event from before this was delivered or given up' })
  backlogSince?: Date;
  @Instant({ optional: true, description: 'No attempt has succeeded since' }) failingSince?: Date;
}

export class SavedWebhook extends Webhook {
  @Text({ optional: true, description: 'Shown once, when the webhook is made or its secret is rotated' })
  secret?: string;
}

export class WebhookList {
  @Nested(() => Webhook, { list: true }) items!: Webhook[];
  @Text({ list: true, description: 'What `types` may hold' }) eventTypes!: string[];
}

export class SecretRotation {
  @Text({
    optional: true,
    format: DURATION,
    description: 'How long the old secret signs too. 1d unless given',
  })
  keepOldFor?: string;
}

export class WebhookDeliveryPath extends NamedPath {
  @Text({ max: 100 }) deliveryId!: string;
}
