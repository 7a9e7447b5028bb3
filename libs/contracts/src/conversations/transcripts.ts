import { CHANNEL_TYPES, type ChannelType } from '../channels/channel';
import { AnyObject, Choice, Flag, Instant, Nested, Text, Whole } from '../shapes/fields';
import { UUID } from '../shapes/formats';
import { PageQuery } from '../shapes/paging';
import { type ChatMessage, Rating } from './chat';
import { AgentPath } from '../shapes/paths';
import { HandoffView, Note } from './inbox';

export class TranscriptPath extends AgentPath {
  @Text({ max: 100 }) id!: string;
}

export class TranscriptQuery extends PageQuery {
  @Text({ optional: true, format: UUID }) sessionId?: string;
  @Flag({ optional: true, description: 'Only those that are in the inbox' }) handedOff?: boolean;
}

export class TranscriptSummary {
  @Text() id!: string;
  @Text() agentId!: string;
  @Whole({ description: '0 for a preview' }) agentVersion!: number;
  @Text({ optional: true, description: 'Absent for a preview' }) sessionId?: string;
  @Choice(CHANNEL_TYPES, { optional: true, description: 'Absent on the web' }) channel?: ChannelType;
  @Flag({ description: 'It is in the inbox' }) handedOff!: boolean;
  @Instant() startedAt!: Date;
  @Instant() updatedAt!: Date;
}

export class Transcript extends TranscriptSummary {
  @AnyObject({ list: true, description: 'As AG-UI messages' }) messages!: ChatMessage[];
  @Whole({ description: 'Grows whenever something is said' }) revision!: number;
  @Nested(() => HandoffView, { optional: true }) handoff?: HandoffView;
  @Nested(() => Rating, { list: true }) ratings!: Rating[];
  @Nested(() => Note, { list: true, description: 'For staff alone, oldest first' }) notes!: Note[];
}

export class DayUsage {
  @Text({ description: 'A UTC day, like 2027-01-31' }) day!: string;
  @Whole() inputTokens!: number;
  @Whole() outputTokens!: number;
}

export class Usage {
  @Whole() dailyTokens!: number;
  @Nested(() => DayUsage, { list: true, description: 'Of the last 90 days, newest first' }) days!: DayUsage[];
}
