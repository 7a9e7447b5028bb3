import { Choice, Nested, Text } from '../shapes/fields';
import { ID } from '../shapes/formats';

export const CHANNEL_TYPES = ['line', 'whatsapp'] as const;
export type ChannelType = (typeof CHANNEL_TYPES)[number];

export const CHANNEL_NAMES: Record<ChannelType, string> = { line: 'LINE', whatsapp: 'WhatsApp' };

abstract class ChannelBase {
  @Text({ format: ID, description: "The name of the secret that signs the platform's webhooks" })
  secret!: string;
  @Text({ format: ID, description: 'The name of the secret that holds the access token' }) token!: string;
  @Text({
    optional: true,
    min: 1,
    max: 2000,
    description: "For tests and gateways; the platform's own unless given",
  })
  apiUrl?: string;
}

export class LineChannel extends ChannelBase {
  @Choice(['line']) type!: 'line';
}

export class WhatsAppTemplate {
  @Text({ min: 1, max: 512 }) name!: string;
  @Text({ min: 1, max: 20, description: 'As Meta names it, like id or en_US' }) language!: string;
}

export class WhatsAppChannel extends ChannelBase {
  @Choice(['whatsapp']) type!: 'whatsapp';
  @Text({ format: ID, description: 'The name of the secret that Meta sends to verify the webhook' })
  verifyToken!: string;
  @Text({ min: 1, max: 64 }) phoneNumberId!: string;
  @Nested(() => WhatsAppTemplate, {
    optional: true,
    description:
      'An approved template with no variables, which asks a visitor to write when 24 hours have passed',
  })
  template?: WhatsAppTemplate;
}

export const CHANNEL_SHAPES = { line: LineChannel, whatsapp: WhatsAppChannel };
export type Channel = LineChannel | WhatsAppChannel;

/** The channel's fields that name a secret, each with that name. */
export const channelSecrets = (channel: Channel): [field: string, name: string][] =>
  Object.entries({
    secret: channel.secret,
    token: channel.token,
    ...(channel.type === 'whatsapp' && { verifyToken: channel.verifyToken }),
  });

export const webhookPathOf = (agentId: string, type: ChannelType): string =>
  `/v1/channels/${agentId}/${type}`;
