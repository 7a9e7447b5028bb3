import { CHANNEL_TYPES, type ChannelType } from '../channels/channel';
import { Choice, Text } from '../shapes/fields';
import { ID, UUID } from '../shapes/formats';

/** Either `sessionId`, or `agentId` with `account` or `subject`. */
export class NewErasure {
  @Text({ optional: true, format: UUID }) sessionId?: string;
  @Text({ optional: true, format: ID }) agentId?: string;
  @Text({ optional: true, min: 1, max: 1000, description: 'The account name that the visitor logs in with' })
  account?: string;
  @Text({
    optional: true,
    min: 1,
    max: 1000,
    description: "The `sub` of the site's JWT, or the account at the provider",
  })
  subject?: string;
  @Choice(CHANNEL_TYPES, {
    optional: true,
    description: "With this, `account` is the visitor's user id on LINE, or their number on WhatsApp",
  })
  channel?: ChannelType;
}

export class Erasure {
  @Text({ list: true, description: 'The sessions in which something was erased' }) sessionIds!: string[];
}
