// What an operator sees of a conversation, and does with it.
import type { JsonObject } from '@wakil/json';
import { CHANNEL_TYPES, type ChannelType } from '../channels/channel';
import { AnyObject, Choice, Flag, Instant, Nested, Text, Whole } from '../shapes/fields';
import { ID } from '../shapes/formats';
import { HANDOFF_STATUSES, type HandoffStatus } from './chat';

export class HandoffView {
  @Choice(HANDOFF_STATUSES) status!: HandoffStatus;
  @Instant({ description: 'When it entered the inbox' }) since!: Date;
  @Text({ optional: true, description: 'Who has taken it, as the log names them' }) operator?: string;
}

export class InboxQuery {
  @Text({ optional: true, format: ID }) agentId?: string;
  @Whole({ optional: true, min: 1, max: 1000, description: '100 unless given' }) limit?: number;
}

export class InboxItem extends HandoffView {
  @Text({ description: "The transcript's id" }) id!: string;
  @Text() agentId!: string;
  @Text() agentName!: string;
  @Choice(CHANNEL_TYPES, { optional: true, description: 'Absent on the web' }) channel?: ChannelType;
  @Instant() updatedAt!: Date;
  @Text({ description: "The start of the visitor's last message" }) lastMessage!: string;
  @Flag({ description: 'No person has written since that message' }) needsAnswer!: boolean;
}

export class Inbox {
  @Nested(() => InboxItem, {
    list: true,
    description: 'Those in which somebody waits come first, oldest first',
  })
  items!: InboxItem[];
  @Whole() total!: number;
}

export class Taking {
  @Flag({ optional: true, description: 'Take it from the operator who has it' }) force?: boolean;
}

export class OperatorMessage {
  @Text({ min: 1, description: 'Markdown' }) text!: string;
  @Text({
    optional: true,
    min: 1,
    max: 200,
    description: 'With an id, a message that is sent again arrives once',
  })
  id?: string;
}

export class Resolution {
  @Whole({ optional: true, description: 'Refuse if anything has been said since this revision' })
  ifRevision?: number;
}

export class NewNote {
  @Text({ min: 1, max: 8000 }) text!: string;
}

export class Note extends NewNote {
  @Text() id!: string;
  @Text() author!: string;
  @Instant() time!: Date;
}

export class ConversationVisitor {
  @Flag({ description: 'They have logged out or their session is gone, so nothing reaches them any more' })
  hasLeft!: boolean;
  @Flag({ description: 'Their login has run out. They read nothing until they log in again' })
  isLocked!: boolean;
  @Flag({ description: 'They have started another conversation since, which is the one that a widget shows' })
  hasNewerChat!: boolean;
  @Flag() loggedIn!: boolean;
  @Text({ optional: true, description: "The name that they logged in with, or the site's name for them" })
  account?: string;
  @AnyObject({ description: 'Their visible context' }) context!: JsonObject;
}
