import type { Reason } from '@wakil/phrases';
import { AgentPath } from '../shapes/paths';
import { Fault, FaultReason } from '../problems/problem';
import { Choice, Flag, Instant, Nested, Text, Whole } from '../shapes/fields';
import { ID, UUID } from '../shapes/formats';
import { CHANNEL_TYPES, type ChannelType } from './channel';

/** What Meta sends when a webhook's address is saved. */
export class WebhookChallenge {
  static readonly reported = ['hub_mode', 'hub_challenge', 'hub_verify_token'];

  @Choice(['subscribe']) 'hub.mode'!: 'subscribe';
  @Text({ min: 1, max: 1000 }) 'hub.challenge'!: string;
  @Text({ max: 1000 }) 'hub.verify_token'!: string;
}

export class ChatLinkVisit {
  @Text({ max: 2000, description: "What follows the link's #" }) link!: string;
  @Choice(['done', 'cancel'], { optional: true, description: 'The form was sent, or is given up' })
  answer?: 'done' | 'cancel';
  @Text({ optional: true, min: 1, description: 'The secret that the chat has asked for' }) secret?: string;
}

export class ChannelPath extends AgentPath {
  @Choice(CHANNEL_TYPES) type!: ChannelType;
}

export class ChannelCheck {
  @Flag({ description: 'There is no fault' }) success!: boolean;
  @Text({ optional: true, description: 'The account that the token belongs to, if the token works' })
  account?: string;
  @Text({ description: 'Where the platform must send its webhooks' }) webhookUrl!: string;
  @Nested(() => Fault, {
    list: true,
    description: "Each path is one of the channel's fields, or `webhookUrl`",
  })
  faults!: Fault[];
}

export const UNDELIVERED_STATUSES = ['retrying', 'held', 'failed', 'unknown'] as const;

export class UndeliveredQuery {
  @Text({ optional: true, format: ID }) agentId?: string;
  @Text({ optional: true, format: UUID }) conversationId?: string;
  @Whole({ optional: true, min: 1, max: 1000, description: '100 unless given' }) limit?: number;
}

export class UndeliveredPath extends AgentPath {
  @Text({ format: UUID }) id!: string;
}

export class UndeliveredMessage {
  @Text() id!: string;
  @Text() agentId!: string;
  @Text() agentName!: string;
  @Choice(CHANNEL_TYPES) channel!: ChannelType;
  @Text({ optional: true, description: "The transcript's id. Absent for a notice outside any conversation" })
  conversationId?: string;
  @Choice(UNDELIVERED_STATUSES, {
    description: '`held` goes out when the visitor next writes. `unknown` may have arrived',
  })
  status!: (typeof UNDELIVERED_STATUSES)[number];
  @Text({ description: 'The start of what was said' }) text!: string;
  @Instant() time!: Date;
  @Whole() tries!: number;
  @Text({ description: 'Why it has not been delivered' }) message!: string;
  @Nested(() => FaultReason, { description: 'The same, as a code with parameters' }) reason!: Reason;
}

export class UndeliveredList {
  @Nested(() => UndeliveredMessage, { list: true, description: 'Newest first' }) items!: UndeliveredMessage[];
  @Whole() total!: number;
}
