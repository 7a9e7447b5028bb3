import { SessionFilter } from '../sessions/session-filter';
import { Choice, Instant, Nested, Text, Whole } from '../shapes/fields';
import { ID } from '../shapes/formats';
import { Page, PageQuery } from '../shapes/paging';
import { TranscriptSummary } from './transcripts';

/** A conversation has the first of these that is true of it. */
export const CONVERSATION_OUTCOMES = ['handed_off', 'unanswered', 'handled'] as const;
export type ConversationOutcome = (typeof CONVERSATION_OUTCOMES)[number];

export class ConversationQuery extends PageQuery {
  @Text({ optional: true, format: ID }) agentId?: string;
  @SessionFilter() sessionId?: string;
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
  @Text({ optional: true, description: 'In a search: the words around the first match' }) match?: string;
  @Whole() goodRatings!: number;
  @Whole() badRatings!: number;
}

export class TranscriptPage extends Page {
  @Nested(() => ListedConversation, { list: true }) items!: ListedConversation[];
  @Instant({
    optional: true,
    description:
      'A search has stopped short of a full page, at a conversation that began then. `next` goes on',
  })
  searchedBackTo?: Date;
}

export class AgentName {
  @Text() id!: string;
  @Text() name!: string;
}

export class AgentNames {
  @Nested(() => AgentName, { list: true }) items!: AgentName[];
}
