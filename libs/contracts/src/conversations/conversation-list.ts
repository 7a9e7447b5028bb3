import { Choice, Instant, Nested, Text, Whole } from '../shapes/fields';
import { ID } from '../shapes/formats';
import { Page, PageQuery } from '../shapes/paging';
import { TranscriptSummary } from './transcripts';

/** A conversation has the first of these that is true of it. */
export const CONVERSATION_OUTCOMES = ['handed_off', 'unanswered', 'handled'] as const;
export type ConversationOutcome = (typeof CONVERSATION_OUTCOMES)[number];

/** An account's name travels in a header, since proxies log URLs. */
export const ACCOUNT_HEADER = 'Wakil-Account';

export class ConversationQuery extends PageQuery {
  @Text({ optional: true, format: ID }) agentId?: string;
  @Choice(CONVERSATION_OUTCOMES, { optional: true }) outcome?: ConversationOutcome;
  @Instant({ optional: true, description: 'Started at or after' }) from?: string;
  @Instant({ optional: true, description: 'Started before' }) to?: string;
}

export class ListedConversation extends TranscriptSummary {
  @Text({ optional: true, description: "The start of the visitor's first message, if they wrote one" })
  firstMessage?: string;
  @Choice(CONVERSATION_OUTCOMES, {
    description: 'It has been in the inbox; or else it had an unanswered question; or neither',
  })
  outcome!: ConversationOutcome;
  @Whole() goodRatings!: number;
  @Whole() badRatings!: number;
}

export class TranscriptPage extends Page {
  @Nested(() => ListedConversation, { list: true }) items!: ListedConversation[];
}

export class AgentName {
  @Text() id!: string;
  @Text() name!: string;
}

export class AgentNames {
  @Nested(() => AgentName, { list: true }) items!: AgentName[];
}
